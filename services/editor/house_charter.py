"""A charter for any persona, with no model: borrowed from the catalogue where a desk fits."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, zip_longest
from typing import NamedTuple

from services.editor.catalogue import CatalogueDesk, Profile, catalogue
from shared.charter import Charter, Persona, Standards
from shared.text.prose import COMMON, stem, stems, words

_CONJUNCTION = re.compile(r"\s+and\s+|\s*[&,;/]\s*", re.IGNORECASE)
# Words that say a domain is a field without saying which, so they narrow nothing.
_FILLER = frozenset(
    stems(
        "news latest global international modern emerging future industry sector field topics "
        "developments trends updates research science technology tech innovation business "
        "market policy analysis coverage reporting issues affairs advances breakthroughs"
    )
)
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


def house_charter(persona: Persona) -> Charter:
    whole = _read(persona.domain)
    parts = [_read(part) for part in _CONJUNCTION.split(persona.domain) if stems(part)]
    if not parts or (len(whole.desks) == 1 and not whole.narrowed_by):
        parts = [whole]
    desks = list(dict.fromkeys(desk for part in parts for desk in part.desks))
    own = [part.text for part in parts if not part.desks]
    profile = desks[0].profile if desks else _GENERAL
    terms, also = _vocabulary(parts, desks, own)
    # A narrower domain leads with its own name, since no desk's wording describes it.
    narrower = [persona.domain] if also and also != desks[0].also else []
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
    if _speciality(text):
        return Reading(text, [], [])
    reading = _match(text, loosely=True)
    return _match(text, loosely=False) if reading.narrowed_by else reading


def _speciality(text: str) -> tuple[str, ...]:
    """Its terms, if a desk knows the subject by that name."""
    asked = set(stems(text))
    known = (pair for desk in catalogue() for pair in desk.specialities)
    named = (
        terms
        for names, terms in known
        if any(name <= asked <= name | _FILLER for name in (set(stems(name)) for name in names))
    )
    return next(named, ())


def _match(text: str, loosely: bool) -> Reading:
    left = {stem(word): word for word in words(text) if word.casefold() not in COMMON}
    desks: list[CatalogueDesk] = []
    for name, desk in _names(loosely):
        # "Technology" names a desk only when it stands alone: "farm technology" is not gadgets.
        if name <= left.keys() and (not name <= _FILLER or (not desks and name == left.keys())):
            desks += [desk] if desk not in desks else []
            left = {key: word for key, word in left.items() if key not in name}
    return Reading(text, desks, [word for key, word in left.items() if key not in _FILLER])


@cache
def _names(loosely: bool) -> list[tuple[frozenset[str], CatalogueDesk]]:
    """Longest first, so that "AI security" is taken before "AI" or "security"."""
    names = [
        (frozenset(stems(name)), desk)
        for desk in catalogue()
        for name in desk.names + (desk.loose_names if loosely else ())
    ]
    return sorted(names, key=lambda named: -len(named[0]))


def _vocabulary(
    parts: Sequence[Reading], desks: Sequence[CatalogueDesk], own: Sequence[str]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if len(parts) == 1 and len(desks) > 1:  # "AI in healthcare": both desks, not either
        return desks[0].terms, _mix(120, *(desk.terms for desk in desks[1:]))
    subjects = [" ".join(part.narrowed_by) or part.text for part in parts if not part.desks]
    if len(desks) == 1 and not own and desks[0].also:
        return desks[0].terms, desks[0].also
    # A desk's terms that hold only beside its `also` would be too wide in a union.
    terms = _mix(
        120, subjects, *map(_speciality, own), *(d.names if d.also else d.terms for d in desks)
    )
    return terms, () if own else _mix(120, *(part.narrowed_by for part in parts))


def _filled(patterns: Sequence[str], subjects: Sequence[str]) -> list[list[str]]:
    return [[pattern.format(subject) for pattern in patterns] for subject in subjects]


def _mix(most: int, *lists: Iterable[str]) -> tuple[str, ...]:
    """Takes from each list in turn, without repeats."""
    return tuple(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*lists)))))[:most]
