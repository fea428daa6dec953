"""How much of a text is an outlet's own words."""

from collections import Counter
from collections.abc import Sequence

from shared.events.writer import Passage
from shared.outlets import outlet_key
from shared.text.prose import spaced_words

RUN = 8
"""Words in a row. Fewer are shared by any two accounts of one event."""


def copied(text: str, passages: Sequence[Passage]) -> Counter[str]:
    """Words taken from each outlet, in quotation marks or not."""
    runs = _runs(text)
    taken = {
        (outlet_key(passage.publisher), start + offset)
        for passage in passages
        for theirs in [set(_runs(passage.text))]
        for start, run in enumerate(runs)
        if run in theirs
        for offset in range(RUN)
    }
    return Counter(outlet for outlet, _ in taken)


def _runs(text: str) -> list[tuple[str, ...]]:
    found = spaced_words(text.casefold())
    return [tuple(found[n : n + RUN]) for n in range(len(found) - RUN + 1)]
