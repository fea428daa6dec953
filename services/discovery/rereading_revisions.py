"""Tells a changed fact from changed wording. In doubt, nothing has changed."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from shared.text.dates import dates, undated
from shared.text.figures import Figure, figures
from shared.text.planted import gives_orders
from shared.text.prose import COMMON, sentences, stems, words

LEAST_LIKENESS = 0.6
LONGEST_SENTENCE = 1000
_ERRATUM = re.compile(
    r"(?:earlier|previous|original) version|\b(?:corrected|amended)\b", re.IGNORECASE
)
_NEGATION = re.compile(r"\b(?:not|never|cannot)\b(?! only| just| until)|n['’]t\b", re.IGNORECASE)
_COURTESY = {"Mr", "Mrs", "Ms", "Dr", "Prof", "Professor", "Sir", "President", "Senator"}
_NAME = re.compile(r"(?<=\w )[A-Z][a-z]+(?: [A-Z][a-z]+)*|^[A-Z][a-z]+(?: [A-Z][a-z]+)+")


class Revision(NamedTuple):
    text: str
    particulars: tuple[tuple[str, str], ...]
    """Empty if the sentence now says the opposite."""


def holds(page: str, passage: str) -> bool:
    return _wording(passage) in _wording(page)


def revision(passage: str, told: str, first: str, page: str) -> Revision | None:
    """What `page` has for `passage`, if that undoes something which the dispatch `told`."""
    if holds(page, passage):
        return None
    body = [s for s in sentences(page) if len(s) <= LONGEST_SENTENCE and not _ERRATUM.search(s)]
    old, before = stems(passage), _wording(first)
    # A sentence that was always there is about something else, however alike.
    fresh = [s for s in body if _wording(s) not in before and not gives_orders(s)]
    alike = sorted(
        ((SequenceMatcher(None, old, stems(s), autojunk=False).ratio(), s) for s in fresh),
        reverse=True,
    )
    if not alike or alike[0][0] < LEAST_LIKENESS:
        return None
    new = alike[0][1]
    # The passage may have been split in two, or moved about.
    kept = " ".join(sentence for likeness, sentence in alike if likeness >= LEAST_LIKENESS / 2)
    particulars = (
        *_figures(passage, new, kept, told),
        *_dates(passage, new, kept, told),
        *_names(passage, new, " ".join(body), first, told),
    )
    return Revision(new, particulars) if particulars or _reversed(passage, new) else None


def _figures(old: str, new: str, kept: str, told: str) -> Iterator[tuple[str, str]]:
    was, now, still, cited = (figures(undated(text)) for text in (old, new, kept, told))
    gained = [figure for figure in now if not _among(figure, was)]
    for lost in was:
        if _among(lost, cited) and not _among(lost, still):
            rivals = [figure for figure in gained if _same_role(lost, old, figure, new)]
            if rivals:
                gained.remove(rivals[0])
                yield lost.text, rivals[0].text


def _among(figure: Figure, others: list[Figure]) -> bool:
    return any(
        (figure.stands_for(other.value) or other.stands_for(figure.value))
        and (figure.unit == other.unit or not (figure.unit and other.unit))
        for other in others
    )


def _same_role(lost: Figure, old: str, gained: Figure, new: str) -> bool:
    """Another unit with another value is a conversion."""
    if lost.unit or gained.unit:
        return lost.unit == gained.unit or lost.value == gained.value
    sides = zip(
        _beside(old, lost.start, lost.end), _beside(new, gained.start, gained.end), strict=True
    )
    return any(one == other != [] for one, other in sides)


def _dates(old: str, new: str, kept: str, told: str) -> Iterator[tuple[str, str]]:
    was, still, cited = (
        {m for d in dates(t) for m in d.meanings + d.implies} for t in (old, kept, told)
    )
    for lost in dates(old):
        for gained in dates(new):
            replaced = lost.meanings[0] in cited - still and gained.meanings[0] not in was
            if replaced and _shape(lost.meanings[0]) == _shape(gained.meanings[0]):
                yield lost.text, gained.text
                break


def _shape(meaning: str) -> tuple[bool, ...]:
    """Monday may become January 5 with no change of fact."""
    return meaning.endswith("day"), ":" in meaning, meaning.isalpha()


def _names(old: str, new: str, body: str, first: str, told: str) -> Iterator[tuple[str, str]]:
    """A name that has left the page, and in its very place one that is new to it."""
    for lost in _NAME.finditer(undated(old)):
        gone = set(words(lost[0])) - set(words(body)) - {word.title() for word in COMMON}
        for gained in _NAME.finditer(undated(new)):
            fresh = set(words(gained[0])) - set(words(f"{first} {old}")) - _COURTESY
            in_place = _beside(old, *lost.span()) == _beside(new, *gained.span())
            if gone & set(words(told)) and fresh and in_place:
                yield lost[0], gained[0]


def _reversed(old: str, new: str) -> bool:
    one, other = (stems(re.sub(r"\b(?:\w+n['’]t|never|cannot)\b", "", text)) for text in (old, new))
    return one == other and bool(_NEGATION.search(old)) != bool(_NEGATION.search(new))


def _beside(text: str, start: int, end: int) -> tuple[list[str], list[str]]:
    return words(text[:start].lower())[-2:], words(text[end:].lower())[:1]


def _wording(text: str) -> str:
    found = re.findall(r"\w+|[$£€¥%]", text.casefold())
    return f" {' '.join(found)} "
