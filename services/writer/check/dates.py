"""A day, a month or a time of day must be one that the source gives."""

import re
from collections.abc import Iterator
from functools import lru_cache

from shared.text.dates import dates

_RELATIVE = re.compile(
    r"\b(?:yesterday|tomorrow|last night|(?<!the )(?:last|next) (?:week|month|year))\b(?!['’]s)",
    re.IGNORECASE,
)


def wrong_dates(claim: str, source: str) -> Iterator[str]:
    for date in dates(claim):
        if not _given(source).issuperset(date.meanings):
            yield f"The date or time {date.text} is not in the source."
    for relative in _RELATIVE.findall(claim):
        if relative.lower() not in source.lower():
            yield f"The source does not say '{relative}'."


@lru_cache(maxsize=64)
def _given(source: str) -> frozenset[str]:
    return frozenset(said for date in dates(source) for said in date.meanings + date.implies)
