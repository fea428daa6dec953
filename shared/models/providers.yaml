# NIGHTDESK_PROVIDERS, or a variable such as NIGHTDESK_PROVIDERS__GROQ__MODELS__FAST__NAME,
# is merged over this file. docs/models.md lists the fields.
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
  llamacpp:
    base_url: http://127.0.0.1:8080/v1
    base_url_variable: LLAMACPP_BASE_URL
    timeout_seconds: 280
    daily_tokens: 2000000
    models:
      local:
        name: local
        tiers: [fast, quality]
        options: {temperature: 0.3}
