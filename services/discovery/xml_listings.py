"""RSS, Atom and RDF, with the ways of arXiv and Bing."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime, tzinfo
from typing import Any
from urllib.parse import urljoin
from zoneinfo import ZoneInfo

import feedparser

from services.discovery.listings import MOST_ITEMS, BadAnswer, Listing, masthead
from services.discovery.markup import one_line
from shared.links import is_web_link, site_of

_USUAL_LANGUAGES = ("pt", "es", "fr", "de", "it")
_BING_TIME = ZoneInfo("America/Los_Angeles")  # though it is labelled GMT


def xml_listings(body: bytes, content_type: str, base: str) -> Iterator[Listing]:
    # With no charset in the header, the document's own declaration decides.
    headers = {"content-type": content_type} if "charset" in content_type.lower() else {}
    try:
        parsed = feedparser.parse(
            io.BytesIO(body.lstrip()),
            response_headers=headers,
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    except (ValueError, OverflowError) as error:
        raise BadAnswer(f"a feed that cannot be parsed ({type(error).__name__})") from None
    if not parsed.entries and (parsed.bozo or not parsed.get("version")):
        raise BadAnswer("not an RSS, Atom or JSON feed")
    home = parsed.feed.get("link", "")
    zone: tzinfo = _BING_TIME if is_web_link(home) and _is_bing_news(home) else UTC
    language = parsed.feed.get("language", "")[:2].lower()
    languages = list(filter(None, dict.fromkeys((language, *_USUAL_LANGUAGES))))
    for entry in parsed.entries[:MOST_ITEMS]:
        if "arxiv.org/api/errors" in entry.get("id", ""):
            raise BadAnswer(f"arXiv says: {one_line(entry.get('summary', ''))[:200]}")
        if entry.get("arxiv_announce_type", "").startswith("replace"):
            continue
        url = _link(entry, home)
        if url.startswith("/") and not base and is_web_link(home):
            url = urljoin(home, url)
        relayed_from = entry.get("news_source") or entry.get("source", {}).get("title")
        yield Listing(
            title=entry.get("title", ""),
            url=url,
            published=_time(entry, zone) or _local_time(entry.get("published", ""), languages),
            summary=entry.get("summary", ""),
            text=max((part.value for part in entry.get("content", ())), key=len, default=""),
            publisher=relayed_from or masthead(parsed.feed.get("title", ""), home, url),
        )


def _is_bing_news(home: str) -> bool:
    return site_of(home) == "bing.com" and "/news/search" in home


def _link(entry: Any, home: str) -> str:
    """A link blog's words belong to its own page, and not to the page that they are about."""
    url = str(entry.get("feedburner_origlink") or entry.get("link", ""))
    related = (link.get("href", "") for link in entry.get("links", ()) if link["rel"] == "related")
    if is_web_link(home) and is_web_link(url) and site_of(url) != site_of(home):
        return next((r for r in related if is_web_link(r) and site_of(r) == site_of(home)), url)
    return url


def _time(entry: Any, zone: tzinfo) -> datetime | None:
    if time := entry.get("published_parsed") or dict.get(entry, "updated_parsed"):
        year, month, day, hour, minute, second = time[:6]
        return datetime(year, month, day, hour, minute, min(second, 59), tzinfo=zone)
    return None


def _local_time(text: str, languages: list[str]) -> datetime | None:
    """A date in the feed's own language, as in "Seg, 24 Set 2018". Undated, it would seem new."""
    if len(text) > 60 or not re.search(r"\d \w+\.? \d{4}", text):
        return None
    import dateparser  # slow to import, and seldom needed

    settings = {"STRICT_PARSING": True, "TIMEZONE": "UTC", "RETURN_AS_TIMEZONE_AWARE": True}
    try:
        day_on = re.sub(r"^\D+,", "", text)  # a weekday may read as a month
        moment: datetime | None = dateparser.parse(day_on, languages=languages, settings=settings)
    except (ValueError, OverflowError):
        return None
    return moment
