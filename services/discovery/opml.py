"""Subscription lists, as feed readers exchange them."""

from collections.abc import Callable, Iterable

import listparser
import lxml.etree
from feedparser.encodings import convert_to_utf8

from services.discovery.finding import link_of
from services.discovery.markup import one_line
from shared.errors import NightdeskError
from shared.events.sources import FeedAdded

MOST_OUTLINES = 5_000
MOST_TITLE = 100


def read_opml(body: bytes, complain: Callable[[str], object]) -> dict[str, str]:
    """Titles by URL. An outline with no usable link is reported, and the rest are read."""
    text = convert_to_utf8({}, body.lstrip(), {})
    if text.lower().count(b"<outline") > MOST_OUTLINES:
        raise NightdeskError(f"it has more than {MOST_OUTLINES:,} outlines")
    parsed = listparser.parse(text)
    feeds = {}
    for outline in parsed.feeds:
        try:
            feeds[link_of(outline.url)] = one_line(outline.title)[:MOST_TITLE]
        except NightdeskError as cause:
            complain(f"Skipped: {cause}")
    if not feeds:
        raise NightdeskError("it lists no feeds" if parsed.version else "it is not OPML")
    return feeds


def write_opml(feeds: Iterable[FeedAdded]) -> bytes:
    root = lxml.etree.Element("opml", version="2.0")
    lxml.etree.SubElement(lxml.etree.SubElement(root, "head"), "title").text = "Nightdesk sources"
    body = lxml.etree.SubElement(root, "body")
    for feed in feeds:
        lxml.etree.SubElement(
            body, "outline", type="rss", text=feed.title or feed.url, xmlUrl=feed.url
        )
    return bytes(
        lxml.etree.tostring(root, xml_declaration=True, encoding="utf-8", pretty_print=True)
    )
