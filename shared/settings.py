"""Settings come from flags, then `NIGHTDESK_*` variables, then `.env`."""

import io
import os
import re
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from pydantic import AfterValidator, AliasChoices, Field, SecretStr, ValidationError
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError

from shared.clock import ArchiveClock
from shared.errors import NightdeskError, flag

PREFIX = "NIGHTDESK_"
_OURS = re.compile(rf"{PREFIX}|CRON_SECRET|_API_KEY", re.IGNORECASE)
# `Path.expanduser` would raise for a user who does not exist.
Place = Annotated[Path, AfterValidator(lambda path: Path(os.path.expanduser(path)))]  # noqa: PTH111


def _server(url: str, schemes: tuple[str, ...] = ("redis", "rediss", "unix")) -> str:
    """Checked here, since a client's own complaint would quote part of the password."""
    if (scheme := url.partition("://")[0]) not in schemes:
        raise ValueError(f"It must begin with {':// or '.join(schemes)}://")
    with suppress(ValueError):
        parts = urlsplit(url)
        if scheme == "unix" or (
            parts.hostname and parts.port != 0 and url.count("@") == parts.netloc.count("@")
        ):
            return url
    raise ValueError("It has no clear host and port. Keep a password to letters and digits.")


def _servers(urls: str) -> str:
    return ",".join(_server(url.strip(), ("nats", "tls")) for url in urls.split(","))


Server = Annotated[str, AfterValidator(_server)]
Servers = Annotated[str, AfterValidator(_servers)]


class FromEnvironment(BaseSettings):
    """A service with settings of its own subclasses this, beside the code that reads them."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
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
        given = {name: value for name, value in flags.items() if value is not None}
        _check_dotenv()
        try:
            return cls(**given)
        except ValidationError as error:
            faults = "; ".join(_blame(fault, given) for fault in error.errors())
            raise NightdeskError(f"Bad setting. {faults}") from None
        except SettingsError as error:
            name = re.findall(r'field "(\w+)"', str(error))[0]
            raise NightdeskError(
                f"Bad setting. {source_of(name, False)}: It must be JSON."
            ) from None


def _check_dotenv() -> None:
    """The library skips a line that it cannot parse, and so could leave init open."""
    # A named pipe, as a secrets manager may supply, can be read only once.
    if not (path := Path(".env")).is_file():
        return
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise NightdeskError(".env is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise NightdeskError(f"Cannot read .env: {error.strerror}.") from None
    for line in parse_stream(io.StringIO(text)):
        said = line.original.string
        if line.error and _OURS.search(said):
            number = line.original.line + said[: -len(said.lstrip())].count("\n")
            raise NightdeskError(
                f"Line {number} of .env is not NAME=value, or a quote is left open."
            )


def _blame(fault: ErrorDetails, flags: Container[str]) -> str:
    name, *within = map(str, fault["loc"])
    part = "".join(f"{key}: " for key in within if key.isidentifier())
    return f"{source_of(name, name in flags)}: {part}{fault['msg'].removeprefix('Value error, ')}"


def source_of(name: str, flagged: bool) -> str:
    """Where a setting's value came from, as the user would look for it."""
    if flagged:
        return flag(name)
    variable = PREFIX + name.upper().removeprefix(PREFIX)
    exported = (key.upper().partition("__")[0] for key, value in os.environ.items() if value)
    return variable if variable in exported else f"{variable} in .env"


class Settings(FromEnvironment):
    data: Place | None = None
    nats_url: Servers | None = Field(default=None, repr=False)
    redis_url: Server | None = Field(default=None, repr=False)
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
    archive: Place | None = None
    clock: ArchiveClock | None = None
    embedding_model: str = "Xenova/all-MiniLM-L6-v2"
    log_format: Literal["text", "json"] = "text"

    @property
    def token(self) -> str:
        """The operator's; empty if there is none."""
        return self.operator_token.get_secret_value().strip() if self.operator_token else ""
