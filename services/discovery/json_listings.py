"""JSON Feed, and the answers of Hacker News and GDELT."""

import json
import re
from collections.abc import Iterator
from typing import Any

from services.discovery.listings import MOST_ITEMS, BadAnswer, Listing, masthead
from services.discovery.times import listed_moment

_ESCAPE = re.compile(rb"""\\(?:(["\\/bfnrt]|u[0-9a-fA-F]{4})|(?=[ -~]))""")
_PARTED = (
    (re.compile(r"(?<=\d) , (?=\d{3}\b)"), ","),
    (re.compile(r"(?<=\d) \. (?=\d)"), "."),
    (re.compile(r"\b([A-Z]) \. (?=[A-Z] \.)"), r"\1."),
    (re.compile(r" ([.,:;!?%)]+)(?= |$)"), r"\1"),
    (re.compile(r"([($£€]) "), r"\1"),
)


def json_listings(body: bytes) -> Iterator[Listing]:
    if b'"articles"' in body[:40]:  # GDELT leaves stray backslashes in its headlines
        body = _ESCAPE.sub(lambda escape: escape[0] if escape[1] else b"", body)
    try:
        answer = json.loads(body, strict=False)
    except (ValueError, RecursionError) as error:
        raise BadAnswer(f"broken JSON ({error})") from None
    if not answer:  # how GDELT says that it found nothing
        return
    kind = next((key for key in ("hits", "articles", "items") if key in answer), "")
    if not isinstance(rows := answer.get(kind), list):
        raise BadAnswer("JSON that is not a JSON Feed, nor a Hacker News or GDELT search")
    for row in (row for row in rows[:MOST_ITEMS] if isinstance(row, dict)):
        if kind == "items":
            yield _json_item(row, answer)
        else:
            yield _hit(row) if kind == "hits" else _article(row)


def _article(article: dict[str, Any]) -> Listing:
    """GDELT puts spaces around punctuation, and "4 . 7" is not the number that was reported."""
    title = " ".join(_text(article, "title").split())
    for parted, joined in _PARTED:
        title = parted.sub(joined, title)
    return Listing(title, _text(article, "url"), listed_moment(_text(article, "seendate")))


def _hit(hit: dict[str, Any]) -> Listing:
    url, points = _text(hit, "url"), hit.get("points")
    return Listing(
        title=_text(hit, "title"),
        url=url or f"https://news.ycombinator.com/item?id={hit.get('objectID')}",
        published=listed_moment(_text(hit, "created_at")),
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
        published=listed_moment(_text(item, "date_published", "date_modified")),
        summary=_text(item, "summary"),
        text=_text(item, "content_html", "content_text"),
        publisher=masthead(_text(feed, "title"), _text(feed, "home_page_url"), url),
    )


def _text(row: dict[str, Any], *keys: str) -> str:
    return next((row[key] for key in keys if row.get(key) and isinstance(row[key], str)), "")
