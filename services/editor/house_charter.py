"""A charter for any persona, with no model: borrowed from the catalogue where a desk fits."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, zip_longest
from typing import NamedTuple

from services.editor.catalogue import CatalogueDesk, Profile, Terms, catalogue
from services.editor.specialities import FILLER, listed
from shared.charter import Charter, Persona, Standards
from shared.text.aliases import other_forms
from shared.text.prose import COMMON, stem, stems, words

_CONJUNCTION = re.compile(r"\s+and\s+|\s*[&,;/]\s*", re.IGNORECASE)
_GENERAL = Profile(
    voice="Clear and specific. Says what happened, who says so and why it matters to the field.",
    standards=Standards(
        publish=("A new event with named parties", "A result or decision with figures behind it"),
        spike=("Tips and rankings", "Adverts and deals", "Opinion with no news in it"),
    ),
)
_BEATS = ("{}", "{} research", "{} business", "{} rules and disputes")
_QUERIES = ("{}", "{} study", "{} industry", "{} regulation", "{} announces", "{} report")
_POSITIONS = (
    "On plans, pledges or targets: In {}, what is done counts for more than what is announced.",
    "On studies, surveys or trials: A finding about {} is provisional until others repeat it.",
    "On bans, new rules or regulations: A rule for {} is only as good as its enforcement.",
    "On funding, investments or grants: Money put into {} is judged by what it builds.",
)


class Reading(NamedTuple):
    """One part of a domain: "Indian football" is the football desk, narrowed by "Indian"."""

    text: str
    desks: list[CatalogueDesk]
    narrowed_by: list[str]
    angles: list[Terms]
    """The terms of each."""


def house_charter(persona: Persona) -> Charter:
    named = _CONJUNCTION.split(persona.domain)
    opened = [desk for name in named for desk in listed("umbrellas", name) or [name]]
    domain = persona.domain if opened == named else ", ".join(opened)
    whole = _read(domain)
    parts = [_read(part) for part in opened if stems(part)]
    if not parts or (len(whole.desks) == 1 and not whole.narrowed_by):
        parts = [whole]
    desks = list(dict.fromkeys(desk for part in parts for desk in part.desks))
    own = [part.text for part in parts if not part.desks]
    profile = desks[0].profile if desks else _GENERAL
    terms, also = _vocabulary(parts, desks)
    # A narrower domain leads with its own name, since no desk's wording describes it.
    narrower = [persona.domain] if also and desks and also != desks[0].also else []
    return Charter(
        voice=profile.voice,
        standards=profile.standards,
        without=profile.without,
        beats=_mix(6, narrower, *(d.beats for d in desks), *_filled(_BEATS, own)),
        positions=_mix(5, *(d.positions for d in desks), *_filled(_POSITIONS, own)),
        queries=_mix(10, *_filled(_QUERIES, narrower or own), *(d.queries for d in desks)),
        terms=terms,
        also=also,
        feeds=_mix(20, *(d.feeds for d in desks)),
    )


def _read(text: str) -> Reading:
    if listed("subjects", text):
        return Reading(text, [], [], [])
    reading = _match(text, loosely=True)
    return _match(text, loosely=False) if reading.narrowed_by else reading


def _match(text: str, loosely: bool) -> Reading:
    left = {stem(word): word for word in words(text) if word.casefold() not in COMMON}
    desks: list[CatalogueDesk] = []
    for name, desk in _names(loosely):
        # "Technology" names a desk only when it stands alone: "farm technology" is not gadgets.
        if name <= left.keys() and (not name <= FILLER or (not desks and name == left.keys())):
            desks += [desk] if desk not in desks else []
            left = {key: word for key, word in left.items() if key not in name}
    rest = {word: listed("angles", word) for key, word in left.items() if key not in FILLER}
    narrowed_by = [word for word, angle in rest.items() if not angle]
    return Reading(text, desks, narrowed_by, [*filter(None, rest.values())])


@cache
def _names(loosely: bool) -> list[tuple[frozenset[str], CatalogueDesk]]:
    """Longest first, so that "AI security" is taken before "AI" or "security"."""
    names = [
        (frozenset(stems(name)), desk)
        for desk in catalogue()
        for name in desk.names + (desk.loose_names if loosely else ())
    ]
    return sorted(names, key=lambda named: -len(named[0]))


def _vocabulary(parts: Sequence[Reading], desks: Sequence[CatalogueDesk]) -> tuple[Terms, Terms]:
    """A story must use one of the first list, and one of the second if that has any."""
    own = [part for part in parts if not part.desks]
    if len(parts) > 1:
        # A desk's terms that hold only beside its `also` would be too wide in a union.
        wide = (desk.names if desk.also else desk.terms for desk in desks)
        terms = _mix(120, *map(_own_terms, own), *wide)
        return terms, () if own else _mix(120, *map(_narrowing, parts))
    [part] = parts
    if len(desks) > 1:  # "AI in healthcare": both desks, not either
        return desks[0].terms, _mix(120, *(desk.terms for desk in desks[1:]))
    if desks:
        return desks[0].terms, desks[0].also or _narrowing(part) or _mix(120, *part.angles)
    # "Linux security" is an angle on a known subject. "Power tools" is not.
    if part.angles and len(known := _subject(" ".join(part.narrowed_by))) > 1:
        return known, _mix(120, *part.angles)
    return _own_terms(part), ()


def _own_terms(part: Reading) -> Terms:
    if not part.narrowed_by:
        return _mix(120, _subject(part.text), *part.angles)
    return _subject(part.text if part.angles else " ".join(part.narrowed_by))


def _narrowing(part: Reading) -> Terms:
    whole = listed("subjects", " ".join(part.narrowed_by))
    return _mix(120, whole, *map(_subject, part.narrowed_by))


def _subject(name: str) -> Terms:
    """With what is listed for it, and its other forms: Brazil for Brazilian."""
    forms = other_forms(name.casefold())
    singular = sorted(form for form in forms if form[:-1] not in forms)
    spelt = (form.upper() if len(form) <= 3 else form.title() for form in singular)
    return _mix(120, [name], listed("subjects", name), spelt)


def _filled(patterns: Sequence[str], subjects: Sequence[str]) -> list[list[str]]:
    return [[pattern.format(subject) for pattern in patterns] for subject in subjects]


def _mix(most: int, *lists: Iterable[str]) -> tuple[str, ...]:
    """Takes from each list in turn, without repeats."""
    taken: dict[str, str] = {}
    for text in filter(None, chain.from_iterable(zip_longest(*lists))):
        # An acronym is another word than its lower case.
        taken.setdefault(text if text.isupper() else text.casefold(), text)
    return tuple(taken.values())[:most]
