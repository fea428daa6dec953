"""Settings come from flags, then `NIGHTDESK_*` variables, then `.env`."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import AliasChoices, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError

from shared.clock import ArchiveClock
from shared.errors import NightdeskError


class FromEnvironment(BaseSettings):
    """A service with settings of its own subclasses this, beside the code that reads them."""

    model_config = SettingsConfigDict(
        env_prefix="NIGHTDESK_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        validate_by_name=True,
    )

    @classmethod
    def load(cls, **flags: Any) -> Self:
        """A flag that is None was not given."""
        try:
            return cls(**{name: value for name, value in flags.items() if value is not None})
        except ValidationError as error:
            faults = (
                f"NIGHTDESK_{str(fault['loc'][0]).upper().removeprefix('NIGHTDESK_')}: "
                + fault["msg"].removeprefix("Value error, ")
                if fault["loc"]
                else fault["msg"].removeprefix("Value error, ")
                for fault in error.errors()
            )
            raise NightdeskError(f"Bad setting. {'; '.join(faults)}") from None
        except SettingsError as error:
            raise NightdeskError(f"Bad setting: {error}. It must be JSON.") from None
        except UnicodeDecodeError:
            raise NightdeskError(".env is not UTF-8 text. Save it again as UTF-8.") from None


class Settings(FromEnvironment):
    data: Path | None = None
    nats_url: str | None = Field(default=None, pattern=r"^(nats|tls)://", repr=False)
    redis_url: str | None = Field(default=None, pattern=r"^(rediss?|unix)://", repr=False)
    stream_replicas: int = Field(default=1, ge=1, le=5)
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    operator_token: SecretStr | None = Field(
        default=None, validation_alias=AliasChoices("NIGHTDESK_OPERATOR_TOKEN", "CRON_SECRET")
    )
    init: Literal["open", "token"] | None = None
    """Who may make an agent. Unset, it is open, and the gateway keeps to loopback."""
    inits_a_minute: int = Field(default=60, ge=1)
    inits_a_day: int = Field(default=100, ge=1)
    most_agents: int = Field(default=200, ge=1, le=5000)
    proxies: int = Field(default=0, ge=0, le=9)
    """In front of the gateway, each adding to X-Forwarded-For."""
    probe_host: str = "127.0.0.1"
    probe_port: int | None = Field(default=None, ge=1, le=65535)
    grace_seconds: float = Field(default=2, ge=0, le=600)
    archive: Path | None = None
    clock: ArchiveClock | None = None
    embedding_model: str = "Xenova/all-MiniLM-L6-v2"
    log_format: Literal["text", "json"] = "text"

    @property
    def token(self) -> str:
        """The operator's; empty if there is none."""
        return self.operator_token.get_secret_value().strip() if self.operator_token else ""
