"""A figure must be the source's, with its scale and unit, or a rounding that says it is one."""

import re
from collections.abc import Iterator

from services.writer.check.tally import Tally, counted, tally
from shared.text.dates import undated
from shared.text.figures import Figure, figures
from shared.text.prose import stem, words
from shared.text.units import is_measure

_CODE = re.compile(r"\b(?:[A-Za-z]{1,20}-?\d[\w.-]{0,40}|\d+(?:\.\d+){2,6})(?<![.-])")
_NO_CODE = re.compile(r"(?:[a-z]{2,}|[A-Z][a-z]+)-\d.*|(?:USD|EUR|GBP|Rs)\d.*")
_NO_COUNT = re.compile(r"(?m)^\W{0,3}\d{1,2}[.)] |\b(?:in|within) \d+ words\b")
"""A list's numbering and a text's word count are about the text, not about its subject."""
_VAGUE = re.compile(
    r"\b((?:tens|hundreds) of )?(dozen|hundred|thousand|million|billion|trillion)s\b", re.IGNORECASE
)
_IDIOM = re.compile(r"one|first|second|third(?=.part)|zero", re.IGNORECASE)


def numbers(claim: str, source: str) -> Iterator[str]:
    text = _NO_COUNT.sub("", undated(claim))
    codes = dict.fromkeys(code for code in _CODE.findall(text) if not _NO_CODE.fullmatch(code))
    for code in codes:
        if not _has_code(source, code):
            yield f"The name or number {code} is not in the source."
    text = _CODE.sub(lambda code: "·" if code[0] in codes else code[0], text)
    for figure in figures(text):
        if not _is_idiom(figure, text) and (finding := _judged(figure, text, tally(source))):
            yield finding
    for vague in _VAGUE.finditer(text):
        if not _has_magnitude(source, vague):
            yield f"The source gives no figure in the {vague[0].lower()}."


def _judged(figure: Figure, claim: str, source: Tally) -> str | None:
    if not (equal := source.behind(figure)):
        return f"The number {figure.text} is not in the source."
    if not (alike := [given for given in equal if _same_unit(figure, given, source)]):
        return f"The source has {equal[0].text}, but not as {_with_unit(figure)}."
    # A small number is in most articles somewhere, so it must also count the same thing.
    noun = counted(figure, claim) if figure.value < 100 else ""
    rival = source.counts.get(noun) if noun else None
    if rival and not any(noun in source.around(given) for given in alike):
        return f"The source counts {rival.text} there, and not {figure.text}."
    return None


def _is_idiom(figure: Figure, text: str) -> bool:
    """`One reason`, `the first to` and `zero-day` count nothing."""
    word = _IDIOM.match(text, figure.start)
    return bool(word and word.end() == figure.end and (not figure.unit or is_measure(figure.unit)))


def _same_unit(claimed: Figure, given: Figure, source: Tally) -> bool:
    if claimed.unit and given.unit:
        return claimed.unit == given.unit
    if not claimed.unit:
        return not given.unit or is_measure(given.unit)
    # An age is given bare, and a measure may stand a few words off: "five straight days".
    unit = stem(words(claimed.text.replace("-", " "))[-1])
    return claimed.unit == "year" or (is_measure(claimed.unit) and unit in source.around(given))


def _with_unit(figure: Figure) -> str:
    return f"a figure in {figure.unit}" if figure.unit else "a plain count"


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
    return said or bool(tally(source).between(least, least * (999 if least >= 1000 else 9)))
