"""A source: what is asked for, how often, and under what name it is shown."""

from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import urlsplit

import httpx
import yaml

from shared.entry import digest
from shared.links import site_of
from shared.report import FRESH_FOR

FEED_EVERY = timedelta(minutes=15)
PAPERS_EVERY = timedelta(hours=4)  # arXiv announces once a day
SINCE = "{since}"
"""In a search's parameters, the Unix time before which news is stale."""


class Source(NamedTuple):
    name: str
    """In health, which is public. All the searches of one engine share a name."""
    url: str
    every: timedelta = FEED_EVERY
    publisher: str = ""
    asked: tuple[tuple[str, str], ...] = ()
    """A search's parameters."""
    owner: str = ""
    """Marks the items of a feed that only some agents have."""

    def concealing(self, fault: str) -> str:
        host = urlsplit(self.url).hostname or ""
        return fault.replace(host, "its host") if self.owner else fault

    def address(self, now: datetime) -> str:
        if not self.asked:
            return self.url
        since = f"{(now - FRESH_FOR['news']).timestamp():.0f}"
        asked = {name: value.replace(SINCE, since) for name, value in self.asked}
        return str(httpx.URL(self.url).copy_merge_params(asked))


def feed(url: str, publisher: str = "") -> Source:
    """A path or a query may hold a key, so a mark stands for them in the name."""
    name = f"{(urlsplit(url).hostname or '').removeprefix('www.')} #{_mark(url)[:6]}"
    every = PAPERS_EVERY if site_of(url) == "arxiv.org" else FEED_EVERY
    return Source(name, url, every, publisher)


def own_feed(url: str) -> Source:
    """Not even its host is shown."""
    return feed(url)._replace(name=f"own feed #{_mark(url)[:6]}", owner=_mark(url))


@cache
def default_feeds() -> tuple[Source, ...]:
    listed = yaml.safe_load((files(__package__) / "default_feeds.yaml").read_bytes())
    return tuple(feed(url, publisher) for publisher, urls in listed.items() for url in urls)


def _mark(url: str) -> str:
    return digest(url.encode())[:16]
