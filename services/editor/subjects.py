"""Who and what a piece is about, in forms that two outlets would share."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from shared.text.prose import COMMON, words

_INITIALS = re.compile(r"(?!U\.?[SKN]\b|EU\b)(?:[A-Z]\.?){2,5}(?!\w)")
_FULL_NAME = re.compile(r"(?<![A-Za-z])(?!The |United )[A-Z][a-z]+ [A-Z][a-z]+\b")


def subjects(pieces: Iterable[tuple[str, str]]) -> set[str]:
    """Each piece is a headline and a body. The result is case-folded."""
    return {subject for piece in pieces for subject in _subjects(*piece)}


@lru_cache(maxsize=1024)
def _subjects(headline: str, body: str) -> tuple[str, ...]:
    # Capitals in a headline mean little, so it gives its phrases and the initials that lead it.
    initials = [match[0].replace(".", "")] if (match := _INITIALS.match(headline)) else []
    phrases = (
        " ".join(pair)
        for pair in pairwise(words(headline.casefold()))
        if COMMON.isdisjoint(pair) and min(map(len, pair)) > 3
    )
    return tuple(map(str.casefold, (*initials, *phrases, *_FULL_NAME.findall(body))))
