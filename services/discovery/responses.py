"""A source's answer as items, whatever its format."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from urllib.parse import urljoin

from services.discovery.items import SHORTEST_ARTICLE, Item, make_item
from services.discovery.json_listings import json_listings
from services.discovery.listings import BadAnswer, Listing
from services.discovery.markup import one_line
from services.discovery.wrappers import unwrapped
from services.discovery.xml_listings import xml_listings

CLOCK_SLACK = timedelta(hours=14)  # a local time labelled as UTC
UNSET_YEAR = 1970  # what a system writes for no date, or else the year 1
_REFUSAL = re.compile(rb"[A-Z][^<>{}\0]{9,600}")


def read_response(
    body: bytes, now: datetime, base: str = "", content_type: str = "", publisher: str = ""
) -> list[Item]:
    """An unusable item costs only itself."""
    if _REFUSAL.fullmatch(body.strip()):  # GDELT refuses in a sentence, and with HTTP 200
        raise BadAnswer(f"not a feed, but: {one_line(body.decode(errors='replace'))[:150]}")
    is_json = body.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    listings = list(json_listings(body) if is_json else xml_listings(body, content_type, base))
    # An item with no believable date is taken to be as old as any beside it, so it never leads.
    dates = {at.published for at in listings if at.published}
    dates = {date for date in dates if date.year > UNSET_YEAR and date <= now + CLOCK_SLACK}
    oldest, items = min(dates, default=now), []
    for listing in listings:
        published = listing.published if listing.published in dates else None
        with suppress(ValueError):
            items.append(_item(listing, min(published or oldest, now), base, publisher))
    if listings and not items:
        raise BadAnswer("none of its items has a headline and a full http(s) link")
    return items


def _item(listing: Listing, published: datetime, base: str, publisher: str) -> Item:
    given = urljoin(base, listing.url.strip()) if listing.url else ""
    report, text = make_item(
        title=listing.title or _first_words(listing.summary or listing.text),
        url=unwrapped(given),
        through=given,
        publisher=publisher or listing.publisher,
        published=published,
        summary=listing.summary,
        text=listing.text,
        points=listing.points,
    )
    if 0 < len(text) < SHORTEST_ARTICLE:  # a teaser, which must not stand in for the page
        return Item(report.model_copy(update={"summary": max(report.summary, text, key=len)}))
    return Item(report, text)


def _first_words(text: str) -> str:
    start = one_line(text[:2_000]).split()
    return " ".join(start[:16]) + ("…" if len(start) > 16 else "")
