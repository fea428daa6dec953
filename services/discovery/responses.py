"""A source's answer as items: RSS, Atom, RDF, JSON Feed, or a Hacker News search."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import parse_qs, urljoin, urlsplit

import feedparser

from services.discovery.items import Item, make_item
from services.discovery.markup import one_line
from shared.errors import NightdeskError
from shared.links import is_web_link, site_of
from shared.outlets import outlet_key

MOST_ITEMS = 2_000
CLOCK_SLACK = timedelta(hours=14)  # a local time labelled as UTC
_PARTS = re.compile(r"\s+[-–—|>»:]+\s+|:\s+")


class BadAnswer(NightdeskError):
    """The source answered, but not with items."""


@dataclass
class Listing:
    """An item in the source's own words."""

    title: str
    url: str
    published: datetime | None
    summary: str = ""
    text: str = ""
    publisher: str = ""
    points: int = 0


def read_response(
    body: bytes, now: datetime, base: str = "", content_type: str = "", publisher: str = ""
) -> list[Item]:
    """An unusable item costs only itself."""
    is_json = body.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    listings = list(_json(body) if is_json else _xml(body, content_type, base))
    # An item with no believable date is taken to be as old as any beside it, so it never leads.
    dates = {at.published for at in listings if at.published and at.published <= now + CLOCK_SLACK}
    oldest, items = min(dates, default=now), []
    for listing in listings:
        published = listing.published if listing.published in dates else None
        with suppress(ValueError):
            items.append(
                make_item(
                    title=listing.title or _first_words(listing.summary or listing.text),
                    url=_unwrapped(urljoin(base, listing.url.strip())) if listing.url else "",
                    publisher=publisher or listing.publisher,
                    published=min(published or oldest, now),
                    summary=listing.summary,
                    text=listing.text,
                    points=listing.points,
                )
            )
    if listings and not items:
        raise BadAnswer("none of its items has a headline and a full http(s) link")
    return items


def _xml(body: bytes, content_type: str, base: str) -> Iterator[Listing]:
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
            published=datetime(*time[:5], min(time[5], 59), tzinfo=UTC) if time else None,  # type: ignore[misc]
            summary=entry.get("summary", ""),
            text=max((part.value for part in entry.get("content", ())), key=len, default=""),
            publisher=relayed_from or _masthead(parsed.feed.get("title", ""), home, url),
        )


def _json(body: bytes) -> Iterator[Listing]:
    try:
        answer = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise BadAnswer(f"broken JSON ({error})") from None
    rows = answer.get("hits", answer.get("items"))
    if not isinstance(rows, list):
        raise BadAnswer("JSON that is neither a JSON Feed nor a Hacker News search")
    for row in rows[:MOST_ITEMS]:
        if isinstance(row, dict):
            yield _hit(row) if "hits" in answer else _json_item(row, answer)


def _hit(hit: dict[str, Any]) -> Listing:
    url, points = _text(hit, "url"), hit.get("points")
    return Listing(
        title=_text(hit, "title"),
        url=url or f"https://news.ycombinator.com/item?id={hit.get('objectID')}",
        published=_time(_text(hit, "created_at")),
        # Beside a link, the text is the submitter's remark and not the publisher's report.
        summary="" if url else _text(hit, "story_text"),
        publisher="" if url else "Hacker News",
        points=points if isinstance(points, int) else 0,
    )


def _json_item(item: dict[str, Any], feed: dict[str, Any]) -> Listing:
    url = _text(item, "url", "external_url", "id")
    return Listing(
        title=_text(item, "title"),
        url=url,
        published=_time(_text(item, "date_published", "date_modified")),
        summary=_text(item, "summary"),
        text=_text(item, "content_html", "content_text"),
        publisher=_masthead(_text(feed, "title"), _text(feed, "home_page_url"), url),
    )


def _text(row: dict[str, Any], *keys: str) -> str:
    return next((row[key] for key in keys if row.get(key) and isinstance(row[key], str)), "")


def _time(text: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _masthead(title: str, home: str, url: str) -> str:
    """The publisher's name in a feed's title. Empty if unsure, and the link's host then stands."""
    parts = _PARTS.split(one_line(title))
    if is_web_link(url):
        if named := [part for part in parts if outlet_key(part) == outlet_key(site_of(url))]:
            return named[0]
        if is_web_link(home) and site_of(home) != site_of(url):
            return ""
    return parts[0] if len(parts) == 1 else ""


def _unwrapped(url: str) -> str:
    """The publisher's link inside a search engine's click counter, which differs at each poll."""
    parts = urlsplit(url)
    wrapper = (site_of(url), parts.path) in (
        ("bing.com", "/news/apiclick.aspx"),
        ("google.com", "/url"),
    )
    return parse_qs(parts.query).get("url", [url])[0] if wrapper else url


def _first_words(text: str) -> str:
    start = one_line(text[:2_000]).split()
    return " ".join(start[:16]) + ("…" if len(start) > 16 else "")
