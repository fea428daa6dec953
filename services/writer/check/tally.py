"""Every figure that a source gives or implies, and what each counts."""

import re
from bisect import bisect_left, bisect_right
from decimal import Decimal
from functools import lru_cache

from shared.text.dates import undated
from shared.text.figures import Figure, figures
from shared.text.prose import COMMON, stem, words

NEARBY = 90
"""Characters either side of a figure in which the source may say what it counts."""
MOST_COMPARED = 50

_IMPLIED = re.compile(r"(?i)\b(?:both|pair|couple|twice|twins?|duo|trio|half|(?:a|per) decade)\b")
_IMPLICATIONS = {"trio": "3", "half": "50%", "decade": "10 years"}
_YEARS = re.compile(r"\b(19|20)\d\d ?[-–—/]{1,2} ?(\d\d)\b")
_SPACED = re.compile(r"(?<=\d)(?:,? (?=\d{3}\b)|\. (?=\d))")
_VERSION = re.compile(r"(?<![\d.])\d{1,9}(?:\.\d{1,9}){2,6}")
_PLURAL = re.compile(r" ([a-z]{3,}s|people|children|men|women)\b")


class Tally:
    def __init__(self, source: str) -> None:
        self.source = source
        self._figures = sorted(_read(source), key=_value)
        self.counts = {counted(figure, source): figure for figure in self._figures}

    def between(self, low: Decimal, high: Decimal) -> list[Figure]:
        start = bisect_left(self._figures, low, key=_value)
        return self._figures[start : bisect_right(self._figures, high, key=_value)]

    def behind(self, claimed: Figure) -> list[Figure]:
        """Those that `claimed` repeats or rounds."""
        rounds = claimed.hedge or claimed.scale > 1
        step = claimed.step if rounds else 0
        near = self.between(claimed.value - step, claimed.value + step)[:MOST_COMPARED]
        equal = self.between(claimed.value, claimed.value)[:MOST_COMPARED]
        return equal + [f for f in near if f.value != claimed.value and claimed.stands_for(f.value)]

    def around(self, figure: Figure) -> set[str]:
        """What comes before a figure with its own noun is about something else."""
        start = figure.start if counted(figure, self.source) else max(figure.start - NEARBY, 0)
        return set(map(stem, words(self.source[start : figure.end + NEARBY])))


tally = lru_cache(maxsize=64)(Tally)


def counted(figure: Figure, text: str) -> str:
    """The plural that follows a count, as `ships` follows in `1,200 ships`."""
    noun = _PLURAL.match(text, figure.end)
    is_year = figure.text.isdecimal() and 1900 <= figure.value <= 2100
    return stem(noun[1]) if noun and noun[1] not in COMMON and not (figure.unit or is_year) else ""


def _read(source: str) -> list[Figure]:
    text = _VERSION.sub(lambda version: "·" * len(version[0]), undated(source))
    implied = (
        Figure(meant.value, meant.unit, 1, *word.span(), word[0])
        for word in _IMPLIED.finditer(text)
        for meant in figures(_IMPLICATIONS.get(word[0].lower().split()[-1], "2"))
    )
    short_years = (
        Figure(Decimal(span[1] + span[2]), "", 1, *span.span(), span[0])
        for span in _YEARS.finditer(text)
    )
    # Spaces inside a figure, as in "36 000" or "1, 600", allow two readings.
    closed = _SPACED.sub(lambda gap: "." if "." in gap[0] else ",", text)
    return [*figures(text), *implied, *short_years, *figures(closed if closed != text else "")]


def _value(figure: Figure) -> Decimal:
    return figure.value
