"""An item as any source gives it, made clean and regular."""

import re
from datetime import UTC, datetime
from typing import NamedTuple
from urllib.parse import urlsplit

from services.discovery.markup import one_line, plain, without_trailer
from services.discovery.wrappers import GOOGLE_NEWS
from shared.links import is_web_link, site_of
from shared.report import Report
from shared.text.prose import sentences

MOST_TITLE = 400
MOST_PUBLISHER = 100
MOST_SUMMARY = 1_000
MOST_TEXT = 100_000
SHORTEST_ARTICLE = 400
_DASHES = str.maketrans("–—", "--")
_ARXIV_PREFACE = re.compile(r"arXiv:\S+ Announce Type: \S+\s+Abstract: ")


class Item(NamedTuple):
    report: Report
    text: str = ""
    """The article, where the source gave more than a summary can hold."""


class Unusable(ValueError):
    """Its message says what is wrong with one item."""


def make_item(
    *,
    title: str,
    url: str,
    publisher: str,
    published: datetime,
    summary: str = "",
    text: str = "",
    points: int = 0,
    through: str = "",
) -> Item:
    """`through` is the link as the source gave it, if `url` was taken out of that."""
    url, title, publisher = url.strip(), one_line(title), one_line(publisher)
    if not is_web_link(url):
        raise Unusable("url is not an http(s) link")
    if not title:
        raise Unusable("title is empty")
    if not 1970 <= published.year < 9000:
        raise Unusable(f"published is in the year {published.year}")
    host = urlsplit(url).hostname or ""
    paper = site_of(url) == "arxiv.org" and not host.startswith(("blog.", "info."))
    reposted = site_of(url) == "msn.com"  # under a date of its own
    summary, text = (without_trailer(plain(given[:MOST_TEXT])) for given in (summary, text))
    if reposted:
        publisher = publisher.removesuffix(" on MSN")
    if urlsplit(through or url).hostname == GOOGLE_NEWS:
        # Its description only repeats the headline, and those of other outlets.
        (title, publisher), summary = _signed(title, publisher), ""
        text = "" if title in text[: len(title) + 1] else text
    if paper:
        publisher, summary = "arXiv", _ARXIV_PREFACE.sub("", summary.replace("\n", " "))
    if len(summary) > max(MOST_SUMMARY, len(text)):
        text = summary
    report = Report(
        url=url,
        publisher=publisher[:MOST_PUBLISHER] or host.removeprefix("www."),
        title=title[:MOST_TITLE],
        summary=_opening(text if summary in ("", title) else summary),
        published=published.astimezone(UTC),
        kind="paper" if paper else "news",
        points=points,
        relayed=reposted or host == GOOGLE_NEWS,
    )
    return Item(report, text)


def _signed(title: str, publisher: str) -> tuple[str, str]:
    """An aggregator ends each headline with its publisher, whose name may itself hold a dash."""
    even, signature = title.translate(_DASHES), f" - {publisher}".translate(_DASHES)
    if publisher and even.endswith(signature):
        return title[: -len(signature)], publisher
    headline, _, signature = title.rpartition(" - ")
    named = publisher and "google" not in publisher.casefold()
    return (headline, publisher if named else signature) if headline else (title, publisher)


def _opening(text: str) -> str:
    """As many whole sentences as a summary holds."""
    if len(text) <= MOST_SUMMARY:
        return text
    start = text[: MOST_SUMMARY - 1]
    *whole, cut = sentences(start)
    return start[: start.rindex(cut)].rstrip() if whole else start.rsplit(" ", 1)[0] + "…"
