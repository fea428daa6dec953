"""What a provider's HTTP response means."""

import re
from dataclasses import dataclass, field, replace

import httpx
from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from shared.events.models import Limit, Outcome
from shared.models.budget import DAY
from shared.models.prompt import Prompt
from shared.models.providers import Provider

# In order, and before the status: a 429 can mean "too large", which no wait mends.
_SIGNS: dict[Outcome, str] = {
    "too_large": r"request too large|context (length|size|window)|context_length_exceeded",
    "retired": r"model_not_found|model_decommissioned|decommissioned|model .* does not exist",
    "day_limit": r"per ?day|\((TPD|RPD)\)",
    "unusable": r"json_validate_failed",
    "mode_refused": r"response_format|json_schema|json_object|invalid json schema",
}
_STATUSES: dict[int, Outcome] = {
    401: "denied",
    403: "denied",
    413: "too_large",
    429: "minute_limit",
}
_SECONDS = {"h": 3600, "m": 60, "s": 1, "ms": 0.001}
_SPAN = r"(\d+(?:\.\d+)?)(ms|h|m|s)"


@dataclass(frozen=True)
class Reply:
    outcome: Outcome
    text: str
    """The model's, or the cause of the fault."""
    tokens: int = 0
    wait_seconds: float | None = None
    limits: dict[Limit, int] = field(default_factory=dict)


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message


class _Usage(BaseModel):
    total_tokens: NonNegativeInt = 0


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class _Error(BaseModel):
    message: str
    code: str | int | None = None


class _Refusal(BaseModel):
    error: _Error


def understand(response: httpx.Response, provider: Provider, prompt: Prompt) -> Reply:
    stated = {
        limit: int(value)
        for limit, header in provider.limit_headers.items()
        if re.fullmatch(r"[1-9][0-9]{0,11}", value := response.headers.get(header, ""))
    }
    reply = _completion(response, prompt) if response.is_success else _refusal(response, prompt)
    return replace(reply, limits=stated | reply.limits)


def _completion(response: httpx.Response, prompt: Prompt) -> Reply:
    try:
        completion = _Completion.model_validate_json(response.content)
    except ValidationError:
        return Reply("http_error", "The response is not a chat completion. Check the base URL.")
    # Where usage goes unreported, the reservation stands.
    tokens = (completion.usage and completion.usage.total_tokens) or prompt.tokens
    return Reply("ok", completion.choices[0].message.content or "", tokens)


def _refusal(response: httpx.Response, prompt: Prompt) -> Reply:
    try:
        error = _Refusal.model_validate_json(response.content).error
    except ValidationError:
        error = _Error(message=response.text[:1000])
    said = f"{error.code} {error.message[:1000]}"
    outcome = next(
        (outcome for outcome, sign in _SIGNS.items() if re.search(sign, said, re.IGNORECASE)),
        _STATUSES.get(response.status_code, "http_error"),
    )
    if outcome == "mode_refused" and prompt.mode == "text":
        outcome = "http_error"
    return Reply(
        outcome,
        f"HTTP {response.status_code}: {error.message or response.reason_phrase}",
        tokens=prompt.tokens if outcome == "unusable" else 0,
        wait_seconds=_wait(said, response.headers.get("retry-after", "")),
        limits=_smaller(said, prompt) if outcome == "too_large" else {},
    )


def _wait(said: str, retry_after: str) -> float | None:
    named = re.search(rf"try again in ((?:{_SPAN})+)", said)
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
