"""RSS, Atom and RDF, with the ways of arXiv and Bing."""

import io
from collections.abc import Iterator
from datetime import UTC, datetime, tzinfo
from urllib.parse import urljoin
from zoneinfo import ZoneInfo

import feedparser

from services.discovery.listings import MOST_ITEMS, BadAnswer, Listing, masthead
from services.discovery.markup import one_line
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
    zone: tzinfo = _BING_TIME if is_web_link(home) and _is_bing_news(home) else UTC
    for entry in parsed.entries[:MOST_ITEMS]:
        if "arxiv.org/api/errors" in entry.get("id", ""):
            raise BadAnswer(f"arXiv says: {one_line(entry.get('summary', ''))[:200]}")
        if entry.get("arxiv_announce_type", "").startswith("replace"):
            continue
        url = entry.get("feedburner_origlink") or entry.get("link", "")
        if url.startswith("/") and not base and is_web_link(home):
            url = urljoin(home, url)
        time = entry.get("published_parsed") or dict.get(entry, "updated_parsed")
        relayed_from = entry.get("news_source") or entry.get("source", {}).get("title")
        yield Listing(
            title=entry.get("title", ""),
            url=url,
            published=datetime(*time[:5], min(time[5], 59), tzinfo=zone) if time else None,  # type: ignore[misc]
            summary=entry.get("summary", ""),
            text=max((part.value for part in entry.get("content", ())), key=len, default=""),
            publisher=relayed_from or masthead(parsed.feed.get("title", ""), home, url),
        )


def _is_bing_news(home: str) -> bool:
    return site_of(home) == "bing.com" and "/news/search" in home
