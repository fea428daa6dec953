"""The search engines, and how each is asked."""

import re
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from services.discovery.sources import SINCE, Source
from shared.text.prose import COMMON, words

MOST_QUERY_WORDS = 8
# GDELT refuses a whole query for one word of under three letters.
_SPELLED_OUT = {
    "ai": '"artificial intelligence"',
    "eu": '"european union"',
    "ev": '"electric vehicle"',
    "uk": "britain",
}


class Engine(NamedTuple):
    name: str
    url: str
    every: timedelta
    """For each query."""
    parameters: Callable[[list[str], str], dict[str, str]]
    """From a query's words and the charter's language. Empty if it cannot be asked."""
    restriction: str = ""
    """Why it is off until an operator's record enables it."""

    def search(self, query: str, language: str) -> Source | None:
        """Only a query's words are sent, so it cannot carry a search operator."""
        terms = [word for word in words(query.casefold()) if word not in COMMON]
        asked = self.parameters(terms[:MOST_QUERY_WORDS], language) if terms else {}
        return Source(self.name, self.url, self.every, asked=(*asked.items(),)) if asked else None


def _hacker_news(terms: list[str], _language: str) -> dict[str, str]:
    return {
        "query": " ".join(terms),
        "tags": "story",
        "numericFilters": f"created_at_i>{SINCE}",
        "hitsPerPage": "30",
    }


def _arxiv(terms: list[str], _language: str) -> dict[str, str]:
    """Words, since a quoted phrase matches little; no category, so that every subject is found."""
    return {
        "search_query": " AND ".join(f"all:{term}" for term in terms),
        "sortBy": "submittedDate",
        "sortOrder": "descending",
        "max_results": "25",
    }


def _gdelt(terms: list[str], language: str) -> dict[str, str]:
    spelled = (_SPELLED_OUT.get(term, term if term.isalnum() else f'"{term}"') for term in terms)
    if not (long_enough := [term for term in spelled if len(term) > 2]):
        return {}
    # "Brazilian Portuguese" and "Portuguese (Brazil)" are one language to it.
    tongue = ["english", *re.findall(r"\b[a-z]{4,}\b", language.casefold().partition("(")[0])][-1]
    return {
        "query": f"{' '.join(long_enough)} sourcelang:{tongue}",
        "mode": "artlist",
        "format": "json",
        "timespan": "3d",
        "maxrecords": "50",
    }


def _google_news(terms: list[str], _language: str) -> dict[str, str]:
    return {"q": f"{' '.join(terms)} when:3d", "hl": "en-US", "gl": "US", "ceid": "US:en"}


def _bing_news(terms: list[str], _language: str) -> dict[str, str]:
    return {"q": " ".join(terms), "format": "RSS"}


ENGINES = {
    "hacker-news": Engine(
        "Hacker News", "https://hn.algolia.com/api/v1/search", timedelta(minutes=30), _hacker_news
    ),
    "arxiv": Engine("arXiv", "https://export.arxiv.org/api/query", timedelta(days=1), _arxiv),
    "gdelt": Engine(
        "GDELT", "https://api.gdeltproject.org/api/v2/doc/doc", timedelta(hours=2), _gdelt
    ),
    "google-news": Engine(
        "Google News",
        "https://news.google.com/rss/search",
        timedelta(hours=1),
        _google_news,
        "Google allows its feeds only in a reader for personal, non-commercial use, and its "
        "robots.txt disallows them",
    ),
    "bing-news": Engine(
        "Bing News",
        "https://www.bing.com/news/search",
        timedelta(hours=1),
        _bing_news,
        "Microsoft allows its feeds only in a reader for personal, non-commercial use",
    ),
}
