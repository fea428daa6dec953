"""RSS, Atom and RDF, with the ways of arXiv and Bing."""

import calendar
import io
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urljoin
from zoneinfo import ZoneInfo

import feedparser

from services.discovery.listings import MOST_ITEMS, BadAnswer, Listing, masthead
from services.discovery.markup import one_line
from services.discovery.times import listed_moment
from shared.links import is_web_link, site_of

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
    from_bing = is_web_link(home) and site_of(home) == "bing.com" and "/news/search" in home
    for entry in parsed.entries[:MOST_ITEMS]:
        if "arxiv.org/api/errors" in entry.get("id", ""):
            raise BadAnswer(f"arXiv says: {one_line(entry.get('summary', ''))[:200]}")
        if entry.get("arxiv_announce_type", "").startswith("replace"):
            continue
        url = _link(entry, home)
        if url.startswith("/") and not base and is_web_link(home):
            url = urljoin(home, url)
        time = _time(entry, parsed.feed.get("language", ""))
        relayed_from = entry.get("news_source") or entry.get("source", {}).get("title")
        yield Listing(
            title=entry.get("title", ""),
            url=url,
            published=time.replace(tzinfo=_BING_TIME) if time and from_bing else time,
            summary=entry.get("summary", ""),
            text=max((part.value for part in entry.get("content", ())), key=len, default=""),
            publisher=relayed_from or masthead(parsed.feed.get("title", ""), home, url),
        )


def _link(entry: Any, home: str) -> str:
    """A link blog's words belong to its own page, and not to the page that they are about."""
    url = str(entry.get("feedburner_origlink") or entry.get("link", ""))
    related = (link.get("href", "") for link in entry.get("links", ()) if link["rel"] == "related")
    if is_web_link(home) and is_web_link(url) and site_of(url) != site_of(home):
        return next((r for r in related if is_web_link(r) and site_of(r) == site_of(home)), url)
    return url


def _time(entry: Any, language: str) -> datetime | None:
    """feedparser reads most odd dates, but guesses at some: it takes "8:00 PM" for the morning."""
    key = "published" if "published" in entry else "updated"
    if moment := listed_moment(dict.get(entry, key, ""), language):
        return moment
    time = dict.get(entry, f"{key}_parsed")
    return (
        datetime.fromtimestamp(calendar.timegm(time), UTC) if time and 1 < time[0] < 9999 else None
    )
