"""Where a command works: the servers it was given, or else those of its data folder."""

import hashlib
import shlex
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import (
    ExitStack,
    asynccontextmanager,
    contextmanager,
    suppress,
)
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from platformdirs import user_data_path

from nightdesk.locks import hold, is_held
from nightdesk.servers.addresses import write_private
from nightdesk.servers.tenancy import bulk_tenancy, run_folder, tenancy
from shared.clock import ArchiveClock
from shared.errors import NightdeskError
from shared.frozen import Frozen
from shared.newsroom import Newsroom, connect
from shared.settings import Settings, source_of

DataOption = Annotated[
    Path | None,
    Parameter(name="--data", help="The wire's data folder. Default: in your data directory."),
]
UP_LOCK, SIGN = "up.lock", "up.json"
LIVE, STORE = "live", "jetstream"


class Sign(Frozen):
    """What a running `up` tells the other commands on its folder."""

    nats_url: str | None
    host: str
    port: int
    archive: Path | None
    clock: ArchiveClock | None


def data_folder(settings: Settings) -> Path:
    """By default each archive has a folder of its own, apart from the live wire's."""
    if settings.data:
        return settings.data.resolve()
    if not settings.archive:
        return _homes() / LIVE
    archive = settings.archive.resolve()
    mark = hashlib.sha256(bytes(archive)).hexdigest()[:8]
    return _homes() / f"{archive.stem}-{mark}"


def _homes() -> Path:
    return user_data_path("nightdesk")


@contextmanager
def occupy(settings: Settings, *, bulk: bool = False) -> Iterator[Settings]:
    """Yields the settings with the servers' URLs, and a running `up`'s sign, filled in."""
    data = data_folder(settings)
    with ExitStack() as stack:
        if not (settings.nats_url or settings.redis_url):
            at = stack.enter_context((bulk_tenancy if bulk else tenancy)(data))
            found = {"data": data, "nats_url": at.nats_url, "redis_url": at.redis_url}
            settings = settings.model_copy(update=found)
        sign = _read_sign(data / "run")
        if sign and sign.nats_url == settings.nats_url:
            ours = {"host", "port"} & settings.model_fields_set
            settings = settings.model_copy(update={k: v for k, v in sign if k not in ours})
        yield settings


@asynccontextmanager
async def premises(settings: Settings) -> AsyncIterator[Settings]:
    """`occupy`, for a coroutine. It blocks the loop while servers start and stop."""
    with occupy(settings) as settled:
        yield settled


def settings_for(data: Path | None) -> Settings:
    """A command meant for one wire must never land on another."""
    settings = Settings.load(data=data)
    if data and settings.nats_url:
        folder = data_folder(settings)
        if (folder / STORE).exists() or not (folder / "run").exists():
            raise NightdeskError(
                f"--data names {data}, and NIGHTDESK_NATS_URL names another wire. "
                "Leave out --data, or unset the servers' URLs."
            )
    return settings


def existing(data: Path | None) -> Path | None:
    """For a command that reads or revokes: a mistyped folder must not pass for an empty wire."""
    if _is_new(settings := settings_for(data)):
        raise NightdeskError(
            f"There is no wire in {settings.data}. Check {source_of('data', bool(data))}."
        )
    return data


@asynccontextmanager
async def newsroom_at(data: Path | None) -> AsyncIterator[Newsroom]:
    new = _is_new(asked := settings_for(data))
    async with premises(asked) as settings, connect(settings) as room:
        if new:
            print(f"There was no wire in {asked.data}, so this starts one.", file=sys.stderr)
        if settings.data == _homes() / LIVE and not await room.agent_ids():
            _point_to_running_wires()
        yield room


def _is_new(settings: Settings) -> bool:
    """Only of a folder that was named."""
    return bool(settings.data and not settings.nats_url and not (settings.data / STORE).exists())


def _point_to_running_wires() -> None:
    """An archive's folder has a name that nobody chose."""
    for run in sorted(_homes().glob("*/run")):
        if (sign := _read_sign(run)) and run.parent.name != LIVE:
            print(
                f"The default data folder has no agents. For the wire on port {sign.port}, "
                f"add --data {shlex.quote(str(run.parent))}",
                file=sys.stderr,
            )


@contextmanager
def sole_up(data: Path) -> Iterator[None]:
    run = run_folder(data)
    with ExitStack() as stack:
        try:
            with hold(run / "sign.lock"):
                stack.enter_context(hold(run / UP_LOCK, wait=False))
                (run / SIGN).unlink(missing_ok=True)
        except BlockingIOError:
            port = f", on port {sign.port}" if (sign := _read_sign(run)) else ""
            raise NightdeskError(
                f"`nightdesk up` is already running for {data}{port}. "
                "Stop it, or use another --data."
            ) from None
        yield


def hang_sign(settings: Settings) -> None:
    sign = Sign(**{name: getattr(settings, name) for name in Sign.model_fields})
    write_private(run_folder(data_folder(settings)) / SIGN, sign.model_dump_json())


def _read_sign(run: Path) -> Sign | None:
    # Looking at a lock takes it for an instant, which must not turn away an `up` that is starting.
    with suppress(OSError), hold(run / "sign.lock"):
        if is_held(run / UP_LOCK):
            return Sign.model_validate_json((run / SIGN).read_bytes())
    return None
