"""Providers, their models and their limits: data that the operator can override."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import dotenv_values
from pydantic import (
    ConfigDict,
    Field,
    HttpUrl,
    JsonValue,
    PositiveInt,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
)
from pydantic_settings import (
    BaseSettings,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    YamlConfigSettingsSource,
)

from shared.errors import causes
from shared.events.models import Limit, Tier
from shared.frozen import Frozen
from shared.settings import FromEnvironment

ProviderName = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_-]{1,40}$")]


class Closed(Frozen):
    """A misspelt limit must be refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


class Model(Closed):
    name: str = Field(min_length=1, max_length=200)
    tiers: tuple[Tier, ...] = ("fast", "quality")
    limits: dict[Limit, PositiveInt] = Field(default_factory=dict)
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
    limit_headers: dict[Limit, str] = Field(default_factory=dict)
    """The same header means a day at one provider and a minute at another."""
    timeout_seconds: float = Field(default=45, gt=0)
    daily_tokens: PositiveInt = 200_000
    """What `models enable` grants unless it is told otherwise."""
    models: dict[str, Model] = Field(min_length=1)

    @property
    def key(self) -> str | None:
        return _variable(self.key_variable)

    @property
    def fault(self) -> str | None:
        """What is wrong with its address or key, as this process sees them."""
        try:
            HttpUrl(self.url)
        except ValidationError as error:
            return f"{self.base_url_variable or 'base_url'} is wrong: {causes(error)}"
        if self.key_variable is None:
            return None
        if not (key := self.key):
            return f"{self.key_variable} is not set"
        if not re.fullmatch(r"[!-~]+", key):
            return f"{self.key_variable} holds a space, a curly quote or another stray character"
        return None

    @property
    def url(self) -> str:
        return (_variable(self.base_url_variable) or self.base_url).rstrip("/")


class ModelSettings(FromEnvironment):
    model_config = SettingsConfigDict(env_nested_delimiter="__")

    providers: dict[ProviderName, Provider]
    agent_daily_tokens: PositiveInt = 40_000
    """Over all models, so that no agent can spend the others' share."""

    @field_validator("providers", mode="wrap")
    @classmethod
    def _name_the_field(cls, value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except ValidationError as error:
            raise ValueError(causes(error)) from None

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
