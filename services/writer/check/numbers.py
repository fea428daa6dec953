"""A figure must be the source's, with its scale and unit, or a rounding that says it is one."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from shared.dates import undated
from shared.figures import Figure, figures
from shared.prose import COMMON, stem, words
from shared.units import is_measure

NEARBY = 90
"""Characters either side of a figure in which the source may say what it counts."""

_CODE = re.compile(r"\b(?:[A-Za-z]{1,20}-?\d[\w.-]{0,40}|\d+(?:\.\d+){2,6})(?<![.-])")
_NO_CODE = re.compile(r"(?:[a-z]{2,}|[A-Z][a-z]+)-\d.*|(?:USD|EUR|GBP|Rs)\d.*")
_NO_COUNT = re.compile(r"(?m)^\W{0,3}\d{1,2}[.)] |\b(?:in|within) \d+ words\b")
"""A list's numbering and a text's word count are about the text, not about its subject."""
_VAGUE = re.compile(
    r"\b((?:tens|hundreds) of )?(dozen|hundred|thousand|million|billion|trillion)s\b", re.IGNORECASE
)
_IMPLIED = re.compile(
    r"\b(?:both|pair|couple|twice|twins?|duo|trio|half|(?:a|per) decade)\b", re.IGNORECASE
)
_IMPLICATIONS = {"trio": "3", "half": "50%", "decade": "10 years"}
_YEARS = re.compile(r"\b(19|20)\d\d ?[-–—/]{1,2} ?(\d\d)\b")
_SPACED = re.compile(r"(?<=\d)(?:,? (?=\d{3}\b)|\. (?=\d))")
_IDIOM = re.compile(r"one|first|second|third(?=.part)|zero", re.IGNORECASE)


def numbers(claim: str, source: str) -> Iterator[str]:
    text = _NO_COUNT.sub("", undated(claim))
    codes = [code for code in _CODE.findall(text) if not _NO_CODE.fullmatch(code)]
    for code in codes:
        if not _has_code(source, code):
            yield f"The name or number {code} is not in the source."
    text = _CODE.sub(lambda code: "·" if code[0] in codes else code[0], text)
    for figure in figures(text):
        if not _is_idiom(figure, text) and (finding := _judged(figure, text, source)):
            yield finding
    for vague in _VAGUE.finditer(text):
        if not _has_magnitude(source, vague):
            yield f"The source gives no figure in the {vague[0].lower()}."


def _judged(figure: Figure, claim: str, source: str) -> str | None:
    equal = [f for f in _given(source) if figure.stands_for(f.value)]
    if not equal:
        return f"The number {figure.text} is not in the source."
    if not (alike := [given for given in equal if _same_unit(figure, given, source)]):
        return f"The source has {equal[0].text}, but not as {_with_unit(figure)}."
    # A small number is in most articles somewhere, so it must also count the same thing.
    counted = _counted(figure, claim) if figure.value < 100 else ""
    rivals = [f for f in _given(source) if counted and _counted(f, source) == counted]
    if rivals and not any(counted in _around(given, source) for given in alike):
        return f"The source counts {rivals[0].text} there, and not {figure.text}."
    return None


@lru_cache(maxsize=64)
def _given(source: str) -> tuple[Figure, ...]:
    text = undated(source)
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
    return (*figures(text), *implied, *short_years, *figures(closed if closed != text else ""))


def _is_idiom(figure: Figure, text: str) -> bool:
    """`One reason`, `the first to` and `zero-day` count nothing."""
    word = _IDIOM.match(text, figure.start)
    return bool(word and word.end() == figure.end and (not figure.unit or is_measure(figure.unit)))


def _same_unit(claimed: Figure, given: Figure, source: str) -> bool:
    if claimed.unit and given.unit:
        return claimed.unit == given.unit
    if not claimed.unit:
        return not given.unit or is_measure(given.unit)
    # An age is given bare, and a measure may stand a few words off: "five straight days".
    unit = stem(words(claimed.text.replace("-", " "))[-1])
    return claimed.unit == "year" or (is_measure(claimed.unit) and unit in _around(given, source))


def _with_unit(figure: Figure) -> str:
    return f"a figure in {figure.unit}" if figure.unit else "a plain count"


def _counted(figure: Figure, text: str) -> str:
    """The plural that follows a count, as `ships` follows in `1,200 ships`."""
    noun = re.match(
        r" ([a-z]{3,}s|people|children|men|women)\b", text[figure.end : figure.end + 30]
    )
    is_year = figure.text.isdecimal() and 1900 <= figure.value <= 2100
    return stem(noun[1]) if noun and noun[1] not in COMMON and not (figure.unit or is_year) else ""


def _around(figure: Figure, text: str) -> set[str]:
    return set(map(stem, words(text[max(figure.start - NEARBY, 0) : figure.end + NEARBY])))


def _has_code(source: str, code: str) -> bool:
    """`GPT-5` is `GPT 5`, but not `GPT-5.2`."""
    pieces = re.findall(
        r"[^\W\d]+|\d+(?:\.\d+)*", re.sub(r"^v(?=\d)|(?<=\d)-[a-z]{3,}.*", "", code)
    )
    spelled = r"[ -]?".join(map(re.escape, pieces))
    return bool(re.search(rf"(?<![^\W_v])(?<!\d\.){spelled}(?!\.?\d)", source, re.IGNORECASE))


def _has_magnitude(source: str, vague: re.Match[str]) -> bool:
    times = {"tens of ": 10, "hundreds of ": 100}.get((vague[1] or "").lower(), 1)
    least = figures(f"1 {vague[2]}")[0].value * times
    said = vague[0].lower() in source.lower()
    return said or any(
        least <= given.value < least * (1000 if least >= 1000 else 10) for given in _given(source)
    )
