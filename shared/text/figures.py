"""Reads the figures in a text, whatever their spelling: `$4.7bn` is `4.7 billion dollars`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from shared.text.units import SCALES, unit_after, unit_before

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PLACES = """zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh
twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"""
_SMALL = {word: n for listed in (_UNITS, _PLACES) for n, word in enumerate(listed.split())}
_ROUND = {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_ROUND |= {f"{word[:-1]}ieth": n for word, n in _ROUND.items()}
_WORDS = _SMALL | _ROUND
# In ASCII, or ignoring case would take the Turkish dotless i for an i.
_SCALE = "(?a:hundred|thousand|million|billion|trillion|lakh|crore|dozen)"
_BELOW_100 = rf"(?a:(?:{'|'.join(_ROUND)})(?:[ -](?:{'|'.join(_SMALL)}))?|{'|'.join(_SMALL)})\b"
_SCALED = rf"(?:[ -]{_SCALE}\b){{1,3}}"
_FIGURE = re.compile(
    r"(?P<digits>(?<![\d.])\.\d{1,30}(?<![^\s$]\.\d)|\d{1,3}(?:(?:,\d\d)*[,\u202f]\d{3}(?!\d)){1,9}"
    r"(?:\.\d{1,30})?|\d{1,30}(?:\.\d{1,30})?)(?:st|nd|rd|th)?"
    rf"(?:(?P<scale>{_SCALED})|(?P<short>[kmbt]| ?(?:bn|bln|mn|mln|tn|trn))\b)?"
    rf"|\b(?P<words>(?:half[ -])?a{_SCALED}(?: and {_BELOW_100})?"
    rf"|{_BELOW_100}(?:[ -]and[ -](?:a[ -])?half)?(?:{_SCALED}(?: (?:and )?{_BELOW_100})?){{0,3}})",
    re.IGNORECASE,
)
_HEDGE = re.compile(
    r"\b(?:(?P<above>over|more than|at least|above|upwards of|exceed\w+)"
    r"|(?P<below>nearly|almost|under|(?:less|fewer) than|up to|close to)"
    r"|(?P<about>about|around|roughly|approximately|some|estimated)) (?:an? )?\W{0,3}$",
    re.IGNORECASE,
)
FURTHEST_ROUNDING = Decimal("0.1")
_RANGE = re.compile(r" ?(?:[-–—]|to|and|or) ?[$£€]?")


@dataclass(frozen=True)
class Figure:
    value: Decimal
    unit: str
    """A currency's code, `%`, a measure such as `km`, or nothing."""
    scale: int
    start: int
    end: int
    text: str
    hedge: str | None = None
    """`above`, `below` or `about`, if a word before it says that it is not exact."""

    @property
    def step(self) -> Decimal:
        """The worth of its last digit that is not a zero."""
        return Decimal(10) ** int(self.value.normalize().as_tuple().exponent)

    def stands_for(self, exact: Decimal) -> bool:
        """Unhedged, only a sum in millions or more may lose digits, and it must keep two."""
        step, off = self.step, exact - self.value
        if not self.hedge:
            return not off or (
                self.scale >= 10**6 and self.value >= 10 * step and abs(off) <= step / 2
            )
        wrong_side = {"above": off < 0, "below": off > 0}.get(self.hedge)
        return abs(off) < step and abs(off) <= FURTHEST_ROUNDING * abs(exact) and not wrong_side


def figures(text: str) -> list[Figure]:
    found = [_figure(match) for match in _FIGURE.finditer(text)]
    return list(_ranges_filled(found, text))


def _figure(match: re.Match[str]) -> Figure:
    text, (start, end) = match.string, match.span()
    currency, sign = unit_before(text, start)
    value, scale = _spelled(match["words"]) if match["words"] else _written(match)
    unit, length = unit_after(text, end)
    hedge = _HEDGE.search(text, max(start - 24, 0), start)
    written = sign + text[start : end + length]
    return Figure(value, currency or unit, scale, start, end, written, hedge and hedge.lastgroup)


def _written(match: re.Match[str]) -> tuple[Decimal, int]:
    scale = 1
    for word in re.findall("[a-z]+", (match["scale"] or match["short"] or "").lower()):
        scale *= SCALES[word]
    sign = -1 if re.search(r"(?:^|[\s(])(?:[-−]|minus )$", _before(match)) else 1
    return sign * Decimal(re.sub("[,\u202f]", "", match["digits"])) * scale, scale


def _before(match: re.Match[str]) -> str:
    return match.string[max(match.start() - 8, 0) : match.start()]


def _spelled(text: str) -> tuple[Decimal, int]:
    total, group, largest = Decimal(0), Decimal(0), 1
    for word in re.findall("[a-z]+", text.lower()):
        if word in _WORDS:
            group += _WORDS[word]
        elif word == "half":
            group += Decimal("0.5")
        elif scale := SCALES.get(word):
            group, largest = (group or Decimal(1)) * scale, max(largest, scale)
            if scale >= 1000:
                total, group = total + group, Decimal(0)
    return total + group, largest


def _ranges_filled(found: list[Figure], text: str) -> Iterator[Figure]:
    """In `$5 to 10 million`, each end lends the other what it lacks."""
    for place, low in enumerate(found[:-1]):
        high = found[place + 1]
        if _RANGE.fullmatch(text, low.end, high.start) and low.value < high.value:
            if low.scale == 1 and low.value * high.scale < high.value:
                low = replace(low, value=low.value * high.scale, scale=high.scale)
            found[place + 1] = replace(high, unit=high.unit or low.unit)
            low = replace(low, unit=low.unit or high.unit)
        yield low
    yield from found[-1:]
