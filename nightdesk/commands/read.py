"""`nightdesk read`: what discovery would make of a source."""

import asyncio
import json
import sys
from collections.abc import Iterable
from contextlib import aclosing
from pathlib import Path
from urllib.parse import urlsplit

from services.discovery.archive import SUFFIXES, read_archive
from services.discovery.guard import Guard
from services.discovery.items import Item
from services.discovery.polls import Poll
from services.discovery.responses import BadAnswer, read_response
from services.discovery.settings import SourceSettings
from services.discovery.sources import feed
from services.discovery.web import MOST_BYTES, Unanswered, Web
from shared.clock import WallClock
from shared.errors import NightdeskError
from shared.links import is_web_link


def read(source: str, /, *, base: str = "") -> None:
    """Print a source's items, one JSON object a line. The output is an archive.

    Parameters
    ----------
    source
        A file or URL: RSS, Atom, RDF, JSON Feed, a Hacker News or arXiv search, or an archive.
    base
        The URL that a file came from, for its relative links.
    """
    if base and not is_web_link(base):
        raise NightdeskError("--base must be an http(s) link.")
    path = Path(source)
    items: Iterable[Item]
    try:
        if "://" in source:
            items = asyncio.run(_fetch(source))
        elif path.is_dir() or path.suffix.lower() in SUFFIXES:
            lines = read_archive(path, lambda fault: print(fault, file=sys.stderr))
            items = (line.item for line in lines)
        else:
            items = read_response(_contents(path), WallClock().now(), base)
        for report, text in items:
            print(json.dumps(report.model_dump(mode="json") | ({"text": text} if text else {})))
    except (BadAnswer, Unanswered) as cause:
        raise NightdeskError(f"Cannot read {source}: {cause}.") from None


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            body = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadAnswer(error.strerror) from None
    if len(body) > MOST_BYTES:
        raise BadAnswer(f"larger than {MOST_BYTES // 2**20} MiB")
    return body


async def _fetch(url: str) -> list[Item]:
    if not is_web_link(url):
        raise Unanswered("not an http(s) link")
    settings, clock = SourceSettings.load(), WallClock()
    named = settings.named_hosts() | {urlsplit(url).hostname or ""}
    async with aclosing(Web(Guard(named, settings.default_sources), clock, gap=0)) as web:
        return await Poll(feed(url), clock.now()).ask(web, clock)
