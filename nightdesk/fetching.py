"""A file or a link that the operator typed, within discovery's limits."""

from contextlib import AbstractAsyncContextManager, aclosing
from pathlib import Path
from urllib.parse import urlsplit

from services.discovery.guard import Guard, Hosts
from services.discovery.listings import BadAnswer
from services.discovery.settings import SourceSettings
from services.discovery.web import MOST_BYTES, Web
from shared.clock import WallClock


def contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            body = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadAnswer(error.strerror) from None
    if len(body) > MOST_BYTES:
        raise BadAnswer(f"larger than {MOST_BYTES // 2**20} MiB")
    return body


def web_for(url: str) -> AbstractAsyncContextManager[Web]:
    """The typed host may be private. Any that it links or redirects to may not."""
    settings = SourceSettings.load()
    named = settings.named_hosts() | {urlsplit(url).hostname or ""}
    guard = Guard(Hosts(named, open_web=settings.default_sources))
    return aclosing(Web(guard, WallClock(), settings.host_gap_seconds))
