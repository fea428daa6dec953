"""One rule for each kind of thing that a draft can invent."""

import re
from collections.abc import Iterator
from decimal import Decimal

from shared.prose import COMMON, sentences, stem, words
from shared.sifting import QUOTATION

_SCALES = {"thousand": 3, "k": 3, "million": 6, "m": 6, "billion": 9, "bn": 9, "b": 9}
_SCALES |= {"trillion": 12, "tn": 12}
_NUMBER = re.compile(
    rf"(\d+(?:,\d{{3}})*(?:\.\d+)?)(?:[ -]?({'|'.join(_SCALES)})\b)?", re.IGNORECASE
)
_LINK = re.compile(r"(?:https?://|www\.)[^\s”\"]*[^\s.,;)”\"]")
_OWN_PAST = re.compile(
    r"\b(?:as (?:I|we) (?:have )?(?:\w+ed|said|wrote)"
    r"|(?:I|we|this wire) (?:have |has |previously |earlier )*"
    r"(?:reported|wrote|argued|warned|predicted|covered|ran)"
    r"|(?:my|our) (?:earlier|previous|last) (?:dispatch|report|post|piece|coverage))\b",
    re.IGNORECASE,
)


def numbers(claim: str, source: str) -> Iterator[str]:
    known = {_value(number) for number in _NUMBER.finditer(source)}
    for number in _NUMBER.finditer(claim):
        if _value(number) not in known:
            yield f"The number {number[0]} is not in the source."


def names(claim: str, source: str) -> Iterator[str]:
    """A capital that opens a sentence shows nothing, unless another follows."""
    known = {_plain(word) for word in words(source)}
    for sentence in sentences(claim):
        found = words(sentence)
        opens_with_name = len(found) > 1 and not found[1].islower() and "," not in sentence[:20]
        for word in found[0 if opens_with_name else 1 :]:
            common = re.split("['’]", word)[0].lower() in COMMON
            named = word != word.lower() and word[0].isalpha() and not common
            if named and _plain(word) not in known:
                yield f"The name {word} is not in the source."


def quotations(claim: str, source: str) -> Iterator[str]:
    if re.search('["“”]', QUOTATION.sub("", claim)):
        yield "A quotation mark has no partner."
    letters = _letters(source)
    for quotation in QUOTATION.findall(claim):
        if any(_letters(part) not in letters for part in re.split(r"…|\.\.\.", quotation)):
            yield f"The quotation {quotation} is not in the source."


def links(claim: str, source: str) -> Iterator[str]:
    for link in sorted(set(_LINK.findall(claim)) - set(_LINK.findall(source))):
        yield f"The link {link} is not in the source."


def callbacks(claim: str, source: str) -> Iterator[str]:
    if not _OWN_PAST.search(source):
        for phrase in _OWN_PAST.findall(claim):
            yield f"No earlier dispatch stands behind the words '{phrase}'."


ALL = (numbers, names, quotations, links, callbacks)


def _value(number: re.Match[str]) -> Decimal:
    return Decimal(number[1].replace(",", "")).scaleb(_SCALES.get((number[2] or "").lower(), 0))


def _plain(word: str) -> str:
    return stem(word.replace(".", ""))


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text.casefold())
