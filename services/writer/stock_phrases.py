"""How a model's recent dispatches opened and closed. It is shown what it will be held to."""

from collections.abc import Sequence
from typing import NamedTuple

from services.writer.commission import Commission
from shared.events.editor import HOUSE
from shared.events.writer import Sentence
from shared.text.prose import spaced_words

DISPATCHES = 6
WORDS = 4
"""Two dispatches that open or close on this many of the same words share a stock phrase."""


class Used(NamedTuple):
    openings: list[str]
    closings: list[str]


def used(job: Commission) -> Used:
    own = [d.post.sentences for d in job.recent[-DISPATCHES:] if d.post.author != HOUSE]
    return Used([phrase(copy[0]) for copy in own], [phrase(copy[closing(copy)]) for copy in own])


def closing(copy: Sequence[Sentence]) -> int:
    """The place of the last sentence, leaving out the desk's own, which cite the past."""
    return max((n for n, sentence in enumerate(copy) if sentence.kind != "callback"), default=0)


def phrase(sentence: Sentence) -> str:
    return " ".join(spaced_words(sentence.text.casefold())[:WORDS])
