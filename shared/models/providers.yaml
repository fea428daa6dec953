# NIGHTDESK_PROVIDERS, or a variable such as NIGHTDESK_PROVIDERS__GROQ__MODELS__FAST__NAME,
# is merged over this file. docs/providers.md lists the fields.
providers:
  groq:
    client: groq
    base_url: https://api.groq.com
    base_url_variable: GROQ_BASE_URL
    key_variable: GROQ_API_KEY
    reply_cap: max_completion_tokens
    limit_headers:
      requests_per_day: x-ratelimit-limit-requests
      tokens_per_minute: x-ratelimit-limit-tokens
    daily_tokens: 400000
    models:
      fast:
        name: openai/gpt-oss-20b
        tiers: [fast]
        reasoning_tokens: 400
        options: &brief_reasoning {reasoning_effort: low, include_reasoning: false}
        # The lower of the two free tiers on record.
        limits: &free_tier
          requests_per_minute: 10
          requests_per_day: 100
          tokens_per_minute: 8000
          tokens_per_day: 200000
      quality:
        name: openai/gpt-oss-120b
        tiers: [quality]
        reasoning_tokens: 400
        options: *brief_reasoning
        limits: *free_tier
  gemini:
    base_url: https://generativelanguage.googleapis.com/v1beta/openai
    base_url_variable: GEMINI_BASE_URL
    key_variable: GEMINI_API_KEY
    schema_omits: [minLength, maxLength]
    # Its quotas are unpublished and end at midnight Pacific, whatever wait a refusal suggests.
    day_ends_utc_hour: 8
    signs:
      denied: API_KEY_INVALID|pass a valid API key
      retired: is not found for API version|no longer available
      too_large: input token count.* exceeds
      day_limit: 'limit: 0\b'
      mode_refused: response_schema
    models:
      fast:
        name: gemini-3.5-flash-lite
        tiers: [fast]
        reasoning_tokens: 1000
        # Thinking cannot be turned off, and not every model takes `minimal`.
        options: &low_effort {reasoning_effort: low}
      quality:
        name: gemini-3.8-flash
        tiers: [quality]
        reasoning_tokens: 1000
        options: *low_effort
  openai:
    base_url: https://api.openai.com/v1
    base_url_variable: OPENAI_BASE_URL
    key_variable: OPENAI_API_KEY
    reply_cap: max_completion_tokens
    schema_omits: [minLength, maxLength]
    limit_headers:
      requests_per_minute: x-ratelimit-limit-requests
      tokens_per_minute: x-ratelimit-limit-tokens
    signs:
      denied: insufficient_quota
    models:
      main: {name: gpt-6-luna, reasoning_tokens: 1500}
  anthropic:
    client: anthropic
    base_url: https://api.anthropic.com/v1
    key_variable: ANTHROPIC_API_KEY
    headers: {anthropic-version: "2026-10-21"}
    listing_path: /models?limit=1000
    schema_omits: [minLength, maxLength, minimum, maximum, minItems, maxItems]
    limit_headers:
      requests_per_minute: anthropic-ratelimit-requests-limit
    signs:
      denied: credit balance is too low
      retired: "not_found_error .*model: "
      too_large: prompt is too long
      mode_refused: output_config|output_format
    models:
      main: {name: claude-haiku-5-5, reasoning_tokens: 1000}
  ollama:
    base_url: http://127.0.0.1:11434/v1
    base_url_variable: OLLAMA_BASE_URL
    timeout_seconds: 280
    daily_tokens: 2000000
    signs:
      # Not retired: one `ollama pull` mends it, so it is tried again within the half hour.
      http_error: model .* not found
    models:
      local:
        name: llama3.2
        name_variable: OLLAMA_MODEL
        # Its default context. It cuts a longer prompt without saying so.
        limits: {tokens_per_request: 4096}
        options: {temperature: 0.3}
  llamacpp:
    base_url: http://127.0.0.1:8080/v1
    base_url_variable: LLAMACPP_BASE_URL
    lists_names: false
    timeout_seconds: 280
    daily_tokens: 2000000
    models:
      local:
        name: local
        options: {temperature: 0.3}
  compatible:
    base_url_variable: COMPATIBLE_BASE_URL
    key_variable: COMPATIBLE_API_KEY
    key_optional: true
    timeout_seconds: 120
    models:
      main: {name: default, name_variable: COMPATIBLE_MODEL}
  typesafe:
    client: systemone
    base_url: https://api.typesafe.ai/v1/systemone
    key_variable: TYPESAFE_API_KEY
    other_key_variables: [SYSTEM_ONE_API_KEY]
    lists_names: false
    timeout_seconds: 10
    daily_tokens: 2000000
    models:
      jev:
        name: jev-latest
        name_variable: TYPESAFE_DEFAULT_MODEL
        tiers: [decision]
        limits: &jev_limits {requests_per_minute: 1200, tokens_per_request: 32000}
  typesafe_gateway:
    client: systemone
    base_url: https://ai-gateway.vercel.sh/typesafe/v1/systemone
    key_variable: AI_GATEWAY_API_KEY
    other_key_variables: [VERCEL_OIDC_TOKEN, SYSTEM_ONE_API_KEY]
    lists_names: false
    timeout_seconds: 10
    daily_tokens: 2000000
    models:
      jev: {name: typesafe-ai/jev, tiers: [decision], limits: *jev_limits}
  systemone:
    client: systemone
    base_url_variable: SYSTEM_ONE_URL
    key_variable: SYSTEM_ONE_API_KEY
    key_optional: true
    lists_names: false
    timeout_seconds: 60
    daily_tokens: 2000000
    models:
      jev: {name: typesafe-ai/jev, name_variable: SYSTEM_ONE_MODEL, tiers: [decision]}
