"""What is asked of each kind of source, and how often."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import urlsplit

import httpx
import yaml

from services.discovery.settings import SourceSettings
from shared.prose import COMMON, words
from shared.report import FRESH_FOR

HACKER_NEWS = "https://hn.algolia.com/api/v1/search"
ARXIV = "https://export.arxiv.org/api/query"
MOST_QUERY_WORDS = 8


class Source(NamedTuple):
    name: str
    """In health. All the searches of one service share a name."""
    url: str
    every: timedelta = timedelta(minutes=15)
    publisher: str = ""
    query: str = ""


def feed(url: str, publisher: str = "") -> Source:
    parts = urlsplit(url)
    return Source(parts.netloc.removeprefix("www.") + parts.path[:100], url, publisher=publisher)


def standing_feeds(settings: SourceSettings) -> list[Source]:
    listed = yaml.safe_load((files(__package__) / "default_feeds.yaml").read_bytes())
    defaults = [feed(url, publisher) for publisher, urls in listed.items() for url in urls]
    return [*(defaults if settings.default_sources else ()), *map(feed, settings.feeds)]


def searches(settings: SourceSettings, query: str) -> Iterator[Source]:
    """Only a query's words are sent, so it cannot carry a search operator."""
    terms = [word for word in words(query.casefold()) if word not in COMMON][:MOST_QUERY_WORDS]
    for name, override, default, every in (
        ("Hacker News", settings.hacker_news_url, HACKER_NEWS, timedelta(minutes=30)),
        ("arXiv", settings.arxiv_url, ARXIV, timedelta(hours=24)),  # its results change daily
    ):
        if terms and (override or settings.default_sources):
            yield Source(name, override or default, every, query=" ".join(terms))


def address(source: Source, now: datetime) -> str:
    if not source.query:
        return source.url
    if source.name == "arXiv":
        # Words, since a quoted phrase matches little; no category, so that every subject is found.
        asked = {
            "search_query": " AND ".join(f"all:{term}" for term in source.query.split()),
            "sortBy": "submittedDate",
            "sortOrder": "descending",
            "max_results": "25",
        }
    else:
        asked = {
            "query": source.query,
            "tags": "story",
            "numericFilters": f"created_at_i>{(now - FRESH_FOR['news']).timestamp():.0f}",
            "hitsPerPage": "30",
        }
    return str(httpx.URL(source.url).copy_merge_params(asked))
