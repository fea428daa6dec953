"""Reads the articles of stories that have passed a screen, as evidence."""

import asyncio
import re
import warnings
from collections import Counter
from datetime import datetime, timedelta
from urllib.parse import urljoin, urlsplit
from weakref import WeakValueDictionary

from protego import Protego

from services.discovery.items import MOST_TEXT, SHORTEST_ARTICLE
from services.discovery.markup import plain
from services.discovery.rereading_notices import with_banner
from services.discovery.web import AGENT, Page, Unanswered, Web
from shared.clippings import Article
from shared.newsroom import Newsroom
from shared.outlets import OUTLETS_READ, outlet_key
from shared.report import Report
from shared.text.gist import terms
from shared.text.prose import stopped

MOST_TRIED = 6
LONGEST_NOTICE = 1_500
MOST_HEADINGS = 3
SAME_PIECE = 0.3
"""The share of its headline, or of its summary, that a page must have."""
RULES_KEPT_FOR = timedelta(hours=12)
_WALL = re.compile(
    r"(?:subscribe|sign in|log in|register)\b.{0,30}\bto (?:continue|keep reading|read|unlock)"
    r"|already a subscriber|subscribers only|we use cookies|accept all cookies"
    r"|enable javascript|verify (?:that )?you are (?:a )?human",
    re.IGNORECASE,
)
# trafilatura's own downloader, which is never used, complains when it is imported.
warnings.filterwarnings("ignore", "SOCKS support in urllib3")


class Pages:
    def __init__(self, room: Newsroom, web: Web) -> None:
        self._room, self._web = room, web
        self._rules: dict[str, tuple[datetime, Protego]] = {}
        self._asking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def read(self, reports: list[Report]) -> None:
        """Until three outlets are read, counting what earlier calls read. An abstract is enough."""
        read: set[str] = set()
        untried: dict[str, Report] = {}
        refused: Counter[str] = Counter()
        for report in (r for r in reports if r.kind == "news" and not r.relayed):
            outlet = outlet_key(report.publisher)
            if not (article := await self._room.clippings.article(report.url)):
                untried[outlet] = report
            elif article.status == "read":
                read.add(outlet)
            else:
                refused[outlet] += 1
        # An outlet that has refused one page will probably refuse the next.
        left = [untried[o] for o in sorted(untried, key=refused.__getitem__) if o not in read]
        left, wanted = left[:MOST_TRIED], OUTLETS_READ - len(read)
        while left and wanted > 0:
            wave, left = left[:wanted], left[wanted:]
            wanted -= sum(await asyncio.gather(*map(self._keep, wave)))

    async def look_again(self, url: str) -> str | None:
        try:
            body = (await self._page(url)).body
        except Unanswered:
            return None
        return await asyncio.to_thread(lambda: with_banner(page_text(body), body))

    async def _keep(self, report: Report) -> bool:
        url, now = report.url, self._room.clock.now()
        try:
            page = await self._page(url)
            text = await asyncio.to_thread(article_text, page.body, page.url)
            if max(_share(report.title, text), _share(report.summary, text)) < SAME_PIECE:
                raise Unanswered("another page than the one listed")
            article = Article(url=url, read_at=now, status="read", text=text)
        except Unanswered as cause:
            article = Article(url=url, read_at=now, status="unread", why_unread=str(cause))
        await self._room.clippings.keep_article(article)
        return article.status == "read"

    async def _page(self, url: str) -> Page:
        page = await self._web.get(url, permit=self._obey_robots)
        if page.status != 200:
            raise Unanswered(f"HTTP {page.status}")
        if "html" not in page.headers.get("content-type", "html").lower():
            raise Unanswered("not a web page")
        return page

    async def _obey_robots(self, url: str) -> None:
        address = urljoin(url, "/robots.txt")
        async with self._asking.setdefault(address, asyncio.Lock()):
            rules = await self._rules_at(address)
        if not rules.can_fetch(url, AGENT):
            raise Unanswered("robots.txt forbids it")

    async def _rules_at(self, address: str) -> Protego:
        now = self._room.clock.now()
        self._rules = {site: kept for site, kept in self._rules.items() if kept[0] > now}
        if not (kept := self._rules.get(address)):
            page = await self._web.get(address)
            # RFC 9309: a missing file allows everything, and a failing server nothing.
            if page.status >= 500:
                raise Unanswered(f"robots.txt gave HTTP {page.status}")
            text = page.body[: 2**19].decode("utf-8-sig", "replace") if page.status == 200 else ""
            kept = self._rules[address] = now + RULES_KEPT_FOR, Protego.parse(text)
        return kept[1]


def page_text(page: bytes) -> str:
    import trafilatura  # slow to import and large, and an archive does without it

    if (tree := trafilatura.load_html(page)) is None:
        return ""
    # It would take the line ends of the page's source for those of paragraphs.
    for element in tree.xpath("//body//*[not(ancestor-or-self::pre or self::script)]"):
        element.text, element.tail = (
            text and text.replace("\n", " ") for text in (element.text, element.tail)
        )
    return plain((trafilatura.extract(tree, include_comments=False) or "")[:MOST_TEXT])


def article_text(page: bytes, url: str) -> str:
    text = page_text(page)
    consent = (urlsplit(url).hostname or "").startswith("consent.")
    if consent or (len(text) < LONGEST_NOTICE and _WALL.search(text)):
        raise Unanswered("a consent page or a paywall")
    if len(text) < SHORTEST_ARTICLE:
        raise Unanswered("no article on the page")
    # The headline, standfirst and byline have no stop, and would take the lede's place.
    lines = text.split("\n")
    lede = (n for n, line in enumerate(lines[: MOST_HEADINGS + 1]) if stopped(line) == line)
    return "\n".join(lines[next(lede, 0) :])


def _share(listed: str, text: str) -> float:
    """By letters, so that another language's small words count for little."""
    own = terms(listed)
    return sum(map(len, own & terms(text))) / (sum(map(len, own)) or 1)
