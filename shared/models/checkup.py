"""Asks each enabled provider whether it knows our key and our models. It costs no tokens."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import httpx
from pydantic import AliasChoices, BaseModel, Field, ValidationError

from shared.models.clients import list_models
from shared.models.providers import ModelSettings, Provider
from shared.models.refusals import error_in
from shared.models.routes import allows
from shared.newsroom import Newsroom

SECONDS = 5
NAMES_SHOWN = 5


@dataclass(frozen=True)
class Checkup:
    provider: str
    model: str
    ok: bool
    detail: str


class _Listed(BaseModel):
    id: str = Field(validation_alias=AliasChoices("id", "name"))
    shutdown_date: str | None = None

    @property
    def name(self) -> str:
        """As it is asked for: Gemini lists a prefix, and Ollama a tag."""
        return _bare(self.id)


class _Listing(BaseModel):
    data: list[_Listed] | None = Field(validation_alias=AliasChoices("data", "models"))


async def check_models(room: Newsroom) -> list[Checkup]:
    """A provider with no record in force is sent nothing."""
    grants, now = (await room.operator.read()).models, room.clock.now()
    checks = [
        _check(name, provider, list(models), now)
        for name, provider in ModelSettings.load().providers.items()
        if (
            models := {
                m.name: m for m in provider.models.values() if allows(grants.get(name), m, now)
            }
        )
    ]
    return [checkup for found in await asyncio.gather(*checks) for checkup in found]


async def _check(
    name: str, provider: Provider, models: Sequence[str], now: datetime
) -> list[Checkup]:
    listed = provider.fault or await _listing(provider)
    checkups = []
    for model in models:
        ok, detail = (False, listed) if isinstance(listed, str) else _find(model, listed, now)
        checkups.append(Checkup(name, model, ok, provider.redact(detail)))
    return checkups


async def _listing(provider: Provider) -> list[_Listed] | str | None:
    """Its models, or the fault; None from a server that answers but need not list them."""
    response = await list_models(provider, SECONDS)
    if not isinstance(response, httpx.Response):
        return f"{response.outcome} ({response.text})"
    if not provider.lists_names and (response.is_success or response.status_code in (404, 405)):
        return None
    if not response.is_success:
        return f"HTTP {response.status_code}: {error_in(response).message}"
    try:
        return _Listing.model_validate_json(response.content).data or []
    except ValidationError:
        return "The response is not a list of models. Check the base URL."


def _find(model: str, listed: Sequence[_Listed] | None, now: datetime) -> tuple[bool, str]:
    if listed is None:
        return True, "the server answers"
    if not (found := next((each for each in listed if each.name == _bare(model)), None)):
        others = ", ".join(each.name for each in listed[:NAMES_SHOWN]) or "none"
        return False, f"not listed, so retired or misnamed; the server has {others}"
    if ends := found.shutdown_date:
        return ends > now.date().isoformat(), f"its shutdown date is {ends}"
    return True, "listed"


def _bare(name: str) -> str:
    return name.removeprefix("models/").removesuffix(":latest")
