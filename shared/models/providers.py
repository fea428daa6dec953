"""Providers, their models and their limits: data that the operator can override."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import dotenv_values
from pydantic import ConfigDict, Field, JsonValue, PositiveInt, StringConstraints
from pydantic_settings import (
    BaseSettings,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    YamlConfigSettingsSource,
)

from shared.events.models import Tier
from shared.frozen import Frozen
from shared.settings import FromEnvironment

ProviderName = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_-]{1,40}$")]


class Closed(Frozen):
    """A misspelt limit must be refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


class Limits(Closed):
    requests_per_minute: PositiveInt | None = None
    requests_per_day: PositiveInt | None = None
    tokens_per_minute: PositiveInt | None = None
    tokens_per_day: PositiveInt | None = None


class Model(Closed):
    name: str = Field(min_length=1, max_length=200)
    tiers: tuple[Tier, ...] = ("fast", "quality")
    limits: Limits = Limits()
    reasoning_tokens: int = Field(default=0, ge=0)
    """Added to the cap on the reply, because reasoning is paid for out of it."""
    options: dict[str, JsonValue] = Field(default_factory=dict)
    """Sent with every request."""


class Provider(Closed):
    client: Literal["groq", "openai"] = "openai"
    base_url: str = Field(pattern=r"^https?://")
    base_url_variable: str | None = None
    key_variable: str | None = None
    reply_cap: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    timeout_seconds: float = Field(default=45, gt=0)
    daily_tokens: PositiveInt = 200_000
    """What `models enable` grants unless it is told otherwise."""
    models: dict[str, Model] = Field(min_length=1)

    @property
    def key(self) -> str | None:
        return _variable(self.key_variable)

    @property
    def lacks_key(self) -> bool:
        return self.key_variable is not None and self.key is None

    @property
    def url(self) -> str:
        return (_variable(self.base_url_variable) or self.base_url).rstrip("/")


class ModelSettings(FromEnvironment):
    model_config = SettingsConfigDict(env_nested_delimiter="__")

    providers: dict[ProviderName, Provider]

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], *_: Any, **sources: Any
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        shipped = YamlConfigSettingsSource(settings_cls, Path(__file__).with_suffix(".yaml"))
        return (
            sources["init_settings"],
            sources["env_settings"],
            sources["dotenv_settings"],
            shipped,
        )


def _variable(name: str | None) -> str | None:
    """Providers' variables keep their usual names, which the data supplies."""
    if name is None:
        return None
    value = os.environ.get(name) or dotenv_values(".env", encoding="utf-8-sig").get(name)
    return (value or "").strip() or None
