"""Providers, their models and their limits: data that the operator can override."""

import os
import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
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
    model_validator,
)
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from shared.errors import causes
from shared.events.models import Limit, Tier
from shared.frozen import Frozen
from shared.settings import FromEnvironment

ProviderName = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_-]{1,40}$")]
HeaderText = Annotated[str, StringConstraints(pattern=r"^[ -~]+$")]
Fault = Literal[
    "denied", "retired", "too_large", "minute_limit", "day_limit", "mode_refused", "http_error"
]


class Closed(Frozen):
    """A misspelt limit must be refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


class Model(Closed):
    name: str = Field(min_length=1, max_length=200)
    name_variable: str | None = None
    tiers: tuple[Tier, ...] = ("fast", "quality")
    limits: dict[Limit, PositiveInt] = Field(default_factory=dict)
    reasoning_tokens: int = Field(default=0, ge=0)
    """Added to the cap on the reply, because reasoning is paid for out of it."""
    options: dict[str, JsonValue] = Field(default_factory=dict)
    """Sent with every request."""

    @model_validator(mode="before")
    @classmethod
    def _named_by_variable(cls, given: Any) -> Any:
        if isinstance(given, dict) and isinstance(variable := given.get("name_variable"), str):
            return given | {"name": _variable(variable) or given.get("name")}
        return given


class Provider(Closed):
    client: Literal["groq", "openai", "anthropic", "systemone"] = "openai"
    base_url: str | None = Field(default=None, pattern=r"^https?://")
    base_url_variable: str | None = None
    key_variable: str | None = None
    other_key_variables: tuple[str, ...] = ()
    key_optional: bool = False
    headers: dict[HeaderText, HeaderText] = Field(default_factory=dict)
    reply_cap: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    schema_omits: tuple[str, ...] = ()
    limit_headers: dict[Limit, str] = Field(default_factory=dict)
    """The same header means a day at one provider and a minute at another."""
    signs: dict[Fault, re.Pattern[str]] = Field(default_factory=dict)
    """How it words a fault, where that is unlike other providers."""
    day_ends_utc_hour: int | None = Field(default=None, ge=0, le=23)
    listing_path: str = "/models"
    lists_names: bool = True
    """Whether its list of models must hold the name that we ask for."""
    timeout_seconds: float = Field(default=45, gt=0)
    daily_tokens: PositiveInt = 200_000
    """What `models enable` grants unless it is told otherwise."""
    models: dict[str, Model] = Field(min_length=1)

    @model_validator(mode="after")
    def _tiers_suit_the_client(self) -> Self:
        for model in self.models.values():
            if any((tier == "decision") == self.chats for tier in model.tiers):
                raise ValueError(
                    "the tier `decision` goes with the client `systemone`, and no other"
                )
        return self

    @property
    def chats(self) -> bool:
        return self.client != "systemone"

    @property
    def url(self) -> str:
        return (_variable(self.base_url_variable) or self.base_url or "").rstrip("/")

    @property
    def key(self) -> str | None:
        return _variable(self.key_source)

    @property
    def key_source(self) -> str | None:
        names = (self.key_variable, *self.other_key_variables)
        return next((name for name in names if _variable(name)), self.key_variable)

    @property
    def fault(self) -> str | None:
        """What is wrong with its address or key, as this process sees them."""
        return self.address_fault or self.key_fault

    @property
    def address_fault(self) -> str | None:
        name = self.base_url_variable or "base_url"
        try:
            HttpUrl(url := self.url)
        except ValidationError as error:
            return f"{name} is wrong: {causes(error)}" if url else f"{name} is not set"
        return None

    @property
    def key_fault(self) -> str | None:
        if not (key := self.key):
            needed = self.key_variable and not self.key_optional
            return f"{self.key_variable} is not set" if needed else None
        if not re.fullmatch(r"[!-~]+", key):
            return f"{self.key_source} holds a space, a curly quote or another stray character"
        return None

    def redact(self, said: str) -> str:
        """One printable line. Some servers quote the key that they refuse, and logs are kept."""
        said = said.replace(key, "[key]") if (key := self.key) else said
        return "".join(filter(str.isprintable, " ".join(said.split())[:300]))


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
        return (
            sources["init_settings"],
            sources["env_settings"],
            sources["dotenv_settings"],
            InitSettingsSource(settings_cls, _shipped()),
        )


@cache
def _shipped() -> Any:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())


def _variable(name: str | None) -> str | None:
    """Providers' variables keep their usual names, which the data supplies."""
    if name is None:
        return None
    value = os.environ.get(name) or dotenv_values(".env", encoding="utf-8-sig").get(name)
    return (value or "").strip() or None
