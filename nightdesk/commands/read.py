"""`nightdesk read`: what discovery would make of a source."""

import asyncio
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from nightdesk.fetching import contents, web_for
from services.discovery.archive import SUFFIXES, read_archive
from services.discovery.items import Item
from services.discovery.listings import BadAnswer
from services.discovery.polls import Poll
from services.discovery.responses import read_response
from services.discovery.sources import feed
from services.discovery.web import Unanswered
from shared.clock import WallClock
from shared.errors import NightdeskError
from shared.links import is_web_link


def read(source: str, /, *, base: str = "") -> None:
    """Print a source's items, one JSON object a line. The output is an archive.

    Parameters
    ----------
    source
        A file or URL: RSS, Atom, RDF, JSON Feed, a search engine's answer, or an archive.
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
            items = read_response(contents(path), WallClock().now(), base)
        for report, text in items:
            print(json.dumps(report.model_dump(mode="json") | ({"text": text} if text else {})))
    except (BadAnswer, Unanswered) as cause:
        raise NightdeskError(f"Cannot read {source}: {str(cause).rstrip('.')}.") from None


async def _fetch(url: str) -> list[Item]:
    if not is_web_link(url):
        raise Unanswered("not an http(s) link")
    clock = WallClock()
    async with web_for(url) as web:
        return await Poll(feed(url), clock.now()).ask(web, clock)
