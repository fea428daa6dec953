"""From what an operator typed to a feed that works."""

import re
from contextlib import suppress
from datetime import datetime
from urllib.parse import urldefrag, urljoin

import lxml.etree

from services.discovery.listings import BadAnswer
from services.discovery.responses import read_response
from services.discovery.web import Page, Unanswered, Web
from shared.errors import NightdeskError
from shared.links import is_web_link

MOST_ANNOUNCED = 4
USUAL_PLACES = ("/feed", "/rss", "/feed.xml", "/rss.xml", "/atom.xml", "/index.xml")
_FEED_TYPE = re.compile(r"application/(?:(?:rss|atom|rdf)\+xml|feed\+json)", re.IGNORECASE)
_CATEGORIES = re.compile(r"arxiv:([a-z][\w.+-]*)", re.IGNORECASE)


def link_of(typed: str) -> str:
    """`example.com`, `feed://example.com/rss` and `arxiv:cs.CR` are all understood."""
    url = re.sub(r"^feed:(?://)?", "", typed.strip(), flags=re.IGNORECASE)
    if categories := _CATEGORIES.fullmatch(url):
        return f"https://rss.arxiv.org/rss/{categories[1]}"
    if re.match(r"[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?]|$)", url):
        url = f"https://{url}"
    if not is_web_link(url):
        raise NightdeskError(f"{typed[:200]!r} is not an http(s) link with no user name in it.")
    return urldefrag(url).url


async def find_feed(web: Web, url: str, now: datetime) -> tuple[str, int]:
    """The feed at a link, or else its site's, and how many items it lists."""
    page = await web.get(url)
    try:
        return url, _count(page, now)
    except BadAnswer:
        if b"<html" not in page.body[:50_000].lower() and not _announced(page):
            raise
    for candidate in dict.fromkeys([*_announced(page), *_usual(page.url)]):
        with suppress(BadAnswer, Unanswered):
            return candidate, _count(await web.get(candidate), now)
    raise BadAnswer("a web page that names no working feed, and its site has none in a usual place")


def _count(page: Page, now: datetime) -> int:
    if page.status != 200:
        raise Unanswered(f"HTTP {page.status}")
    return len(read_response(page.body, now, page.url, page.headers.get("content-type", "")))


def _announced(page: Page) -> list[str]:
    root, found = lxml.etree.HTML(page.body), []
    for link in root.iter("link") if root is not None else ():
        href = link.get("href", "").strip()
        of_comments = "comments" in f"{href} {link.get('title')}".lower()
        if href and _FEED_TYPE.match(link.get("type", "")) and not of_comments:
            with suppress(ValueError):
                found.append(urljoin(page.url, href))
    return found[:MOST_ANNOUNCED]


def _usual(url: str) -> list[str]:
    return [urljoin(url, place) for place in USUAL_PLACES]
