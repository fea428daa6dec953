"""Which dispatches answer a reader's words. No I/O."""

import unicodedata

from shared.events.writer import Published
from shared.text.prose import COMMON, stem, words

MOST_QUERY = 200


def index_line(post: Published) -> str:
    """The terms of all that a reader sees of the news, each with a space on either side."""
    publishers = (passage.publisher for passage in post.passages)
    text = " ".join((post.title, post.text, post.beat, *publishers))
    return f" {' '.join(dict.fromkeys(map(term, words(_plain(text)))))} "


def needles(query: str) -> list[str]:
    """What an index line must hold to match. Other scripts may not space or stem their words."""
    given = words(_plain(query))
    telling = [word for word in given if word.isupper() or word.casefold() not in COMMON]
    return [f" {one} " if one.isascii() else one for one in map(term, telling or given)]


def answers(word: str, wanted: list[str]) -> bool:
    return any(needle in f" {term(_plain(word))} " for needle in wanted)


def term(word: str) -> str:
    """`U.S.` is `US`, and `3.14` is not `314`."""
    return stem(word if word[:1].isdigit() else word.replace(".", ""))


def _plain(text: str) -> str:
    """So that `Zurich` finds `Zürich`."""
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
