"""A prompt as each kind of API takes it."""

from typing import Any

from shared.models.prompt import Prompt
from shared.models.routes import Route
from shared.models.schema import without


def _chat(route: Route, prompt: Prompt) -> dict[str, Any]:
    body: dict[str, Any] = {
        "model": route.model.name,
        "messages": [
            {"role": "system", "content": prompt.system},
            {"role": "user", "content": prompt.user},
        ],
        route.provider.reply_cap: prompt.reply_tokens,
    }
    if prompt.mode == "json_schema":
        schema = without(prompt.schema, route.provider.schema_omits)
        named = {"name": "reply", "strict": True, "schema": schema}
        body["response_format"] = {"type": "json_schema", "json_schema": named}
    elif prompt.mode == "json_object":
        body["response_format"] = {"type": "json_object"}
    return body


def _messages(route: Route, prompt: Prompt) -> dict[str, Any]:
    body: dict[str, Any] = {
        "model": route.model.name,
        "system": prompt.system,
        "messages": [{"role": "user", "content": prompt.user}],
        "max_tokens": prompt.reply_tokens,
    }
    if prompt.mode == "json_schema":
        schema = without(prompt.schema, route.provider.schema_omits)
        body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
    return body


def _decision(route: Route, prompt: Prompt) -> dict[str, Any]:
    state = {"rules": prompt.system, "material": prompt.user}
    return {"model": route.model.name, "state": state, "questions": prompt.schema}


BODIES = {"groq": _chat, "openai": _chat, "anthropic": _messages, "systemone": _decision}
