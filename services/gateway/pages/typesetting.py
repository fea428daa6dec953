"""How values are set on a page. No I/O."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from markupsafe import Markup

from services.gateway.search import answers, needles
from shared.events.writer import Published, Sentence
from shared.links import is_web_link, site_of

PARAGRAPH_CHARACTERS = 340
_UNSETTABLE = re.compile(
    "[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
)
_WORD = re.compile(r"(\w+(?:['’.]\w+)*)")


class Source(NamedTuple):
    url: str
    name: str


def settable(value: object) -> object:
    """XML forbids control characters, and a direction override would reverse what follows."""
    return type(value)(_UNSETTABLE.sub("", value)) if isinstance(value, str) else value


def day(moment: datetime) -> str:
    moment = moment.astimezone(UTC)
    return f"{moment.day} {moment:%b}"


def hour(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%H:%M}"


def long_date(moment: datetime) -> str:
    moment = moment.astimezone(UTC)
    return f"{moment:%A} {moment.day} {moment:%B %Y}"


def dateline(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%a} {day(moment)} {moment:%Y} · {hour(moment)} UTC"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def paragraphs(post: Published) -> Iterator[list[tuple[int, Sentence]]]:
    """Wire copy runs in short paragraphs. Each sentence comes with its place in the dispatch."""
    paragraph: list[tuple[int, Sentence]] = []
    for place, sentence in enumerate(post.sentences, 1):
        length = len(sentence.text) + sum(len(one.text) for _, one in paragraph)
        if paragraph and length > PARAGRAPH_CHARACTERS:
            yield paragraph
            paragraph = []
        paragraph.append((place, sentence))
    if paragraph:
        yield paragraph


def sources_of(post: Published) -> list[Source]:
    names = {passage.url: passage.publisher for passage in post.passages}
    return [Source(url, names.get(url) or site_of(url)) for url in post.sources if is_web_link(url)]


def marked(text: str, query: str) -> Markup:
    """With the words that a search matched."""
    wanted = needles(query)
    return Markup().join(
        Markup("<mark>{}</mark>").format(piece) if odd % 2 and answers(piece, wanted) else piece
        for odd, piece in enumerate(_WORD.split(text) if wanted else [text])
    )
