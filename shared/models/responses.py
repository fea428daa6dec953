"""What a provider's HTTP response means."""

import re
from dataclasses import replace

import httpx
from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from shared.models.prompt import Prompt
from shared.models.providers import Provider
from shared.models.refusals import Reply, refusal

_BAD_STOPS = ("max_tokens", "refusal", "schema_enforcement_failed", "content_filter")


class _Usage(BaseModel):
    total_tokens: NonNegativeInt | None = None
    input_tokens: NonNegativeInt | None = None
    output_tokens: NonNegativeInt | None = None


class _Billed(BaseModel):
    usage: _Usage | None = None

    @property
    def tokens(self) -> int:
        used = self.usage or _Usage()
        return used.total_tokens or (used.input_tokens or 0) + (used.output_tokens or 0)

    def reply(self, raw: str) -> Reply:
        return Reply("ok", raw)


class _Block(BaseModel):
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Block] | None = None
    """Some servers give blocks, with the reasoning in one that has no text."""
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _Completion(_Billed):
    choices: list[_Choice] = Field(min_length=1)

    def reply(self, raw: str) -> Reply:
        first = self.choices[0]
        if first.message.refusal:
            return Reply("unusable", f"The model refused: {first.message.refusal}")
        said = first.message.content or ""
        text = said if isinstance(said, str) else "".join(block.text for block in said)
        return _unless_stopped(first.finish_reason, text)


class _Messages(_Billed):
    content: list[_Block]
    stop_reason: str | None = None

    def reply(self, raw: str) -> Reply:
        return _unless_stopped(self.stop_reason, "".join(block.text for block in self.content))


_SHAPES: dict[str, type[_Billed]] = {
    "groq": _Completion,
    "openai": _Completion,
    "anthropic": _Messages,
    "systemone": _Billed,
}


def understand(response: httpx.Response, provider: Provider, prompt: Prompt) -> Reply:
    stated = {
        limit: int(value)
        for limit, header in provider.limit_headers.items()
        if re.fullmatch(r"[1-9][0-9]{0,11}", value := response.headers.get(header, ""))
    }
    reply = (_success if response.is_success else refusal)(response, provider, prompt)
    return replace(reply, limits=stated | reply.limits, http_status=response.status_code)


def _success(response: httpx.Response, provider: Provider, prompt: Prompt) -> Reply:
    try:
        body = _SHAPES[provider.client].model_validate_json(response.content)
    except ValidationError:
        if not provider.chats:
            return Reply("unusable", "The response is not a decision. Check the base URL.")
        return Reply("http_error", "The response is not a chat completion. Check the base URL.")
    # Where usage goes unreported, the reservation stands.
    return replace(body.reply(response.text), tokens=body.tokens or prompt.tokens)


def _unless_stopped(stop: str | None, text: str) -> Reply:
    if stop in _BAD_STOPS:
        return Reply("unusable", f"The model stopped early: {stop}.")
    return Reply("ok", text)
