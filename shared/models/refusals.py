"""What a provider's error means, and how long it asks us to wait."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field

import httpx
from pydantic import BaseModel, JsonValue, TypeAdapter, ValidationError

from shared.events.models import Limit, Outcome
from shared.models.condition import DAY
from shared.models.prompt import Prompt
from shared.models.providers import Provider

# In order, after the provider's own and before the status: a 429 can mean "too large".
_SIGNS: dict[Outcome, str] = {
    "unusable": r"json_validate_failed",
    "too_large": r"request too large|context (length|size|window)|context_length_exceeded",
    "retired": r"model_not_found|decommissioned|model .* does not exist",
    "day_limit": r"per ?day|\((TPD|RPD)\)",
    "mode_refused": r"response.format|json_schema|json_object|invalid json schema",
}
_STATUSES: dict[int, Outcome] = {
    401: "denied",
    402: "denied",
    403: "denied",
    413: "too_large",
    429: "minute_limit",
}
_SECONDS = {"h": 3600, "m": 60, "s": 1, "ms": 0.001}
_SPAN = r"(\d+(?:\.\d+)?)(ms|h|m|s)"
_LONGEST = 4000


@dataclass(frozen=True)
class Reply:
    outcome: Outcome
    text: str
    """The model's, or the cause of the fault."""
    tokens: int = 0
    wait_seconds: float | None = None
    limits: dict[Limit, int] = field(default_factory=dict)
    http_status: int | None = None


class _Error(BaseModel):
    message: str
    type: JsonValue = None
    code: JsonValue = None
    details: JsonValue = None
    failed_generation: JsonValue = None


class _Body(BaseModel):
    error: _Error | str


def error_in(response: httpx.Response) -> _Error:
    with suppress(ValidationError, IndexError):
        # Gemini wraps its error in a list.
        body: _Body | list[_Body] = TypeAdapter(_Body | list[_Body]).validate_json(response.content)
        error = (body[0] if isinstance(body, list) else body).error
        return _Error(message=error) if isinstance(error, str) else error
    return _Error(message=response.text[:_LONGEST] or response.reason_phrase)


def refusal(response: httpx.Response, provider: Provider, prompt: Prompt) -> Reply:
    error = error_in(response)
    # Groq returns what broke the schema, whose bounds on length are only guidance.
    if error.code == "json_validate_failed" and "{" in (written := str(error.failed_generation)):
        return Reply("ok", written, tokens=prompt.tokens)
    parts = (error.type, error.code, error.message, json.dumps(error.details))
    said = " ".join(str(part)[:_LONGEST] for part in parts)
    signs = (*((name, own.pattern) for name, own in provider.signs.items()), *_SIGNS.items())
    outcome = next(
        (outcome for outcome, sign in signs if re.search(sign, said, re.IGNORECASE)),
        _STATUSES.get(response.status_code, "http_error"),
    )
    if outcome == "mode_refused" and (prompt.mode == "text" or not provider.chats):
        outcome = "http_error"
    return Reply(
        outcome,
        f"HTTP {response.status_code}: {error.message}",
        tokens=prompt.tokens if outcome == "unusable" else 0,
        wait_seconds=_wait(said, response.headers.get("retry-after", "")),
        limits=_smaller(said, prompt) if outcome == "too_large" else {},
    )


def _wait(said: str, retry_after: str) -> float | None:
    named = re.search(rf"(?:try again|retry) in ((?:{_SPAN})+)", said)
    spans = re.findall(_SPAN, named[1] if named else "")
    if re.fullmatch(r"[0-9.]+", retry_after):
        spans = re.findall(_SPAN, f"{retry_after}s")
    seconds = sum(float(count) * _SECONDS[unit] for count, unit in spans)
    return min(seconds, DAY.total_seconds()) or None


def _smaller(said: str, prompt: Prompt) -> dict[Limit, int]:
    """Scaled from our own estimate, because the provider counts tokens differently."""
    sizes = re.search(r"Limit (\d{1,12}), Requested ~?([1-9]\d{0,11})", said)
    if sizes and "OTPM" in said:
        return {"tokens_per_reply": int(sizes[1])}
    share = min(int(sizes[1]) / int(sizes[2]), 1) * 0.95 if sizes else 0.75
    return {"tokens_per_request": int(prompt.tokens * share)}
