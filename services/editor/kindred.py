"""For a domain that names no desk, borrows what is close to it in meaning from the nearest one."""

from services.editor.catalogue import CatalogueDesk, catalogue
from services.editor.likeness import VectorOf
from shared.charter import Charter

NEAR_DESK, NEAR_BEAT, NEAR_TERM = 0.5, 0.5, 0.58
FEW_TERMS = 4
"""A speciality has more, and needs no others."""


def with_kindred(charter: Charter, domain: str, vector_of: VectorOf) -> Charter:
    if any(beat in charter.beats for desk in catalogue() for beat in desk.beats):
        return charter

    def closeness(text: str) -> float:
        return float(vector_of(domain) @ vector_of(text))

    def nearness(desk: CatalogueDesk) -> float:
        return max(map(closeness, (*desk.names, *desk.beats, *desk.queries)))

    def belongs(term: str, desk: CatalogueDesk) -> bool:
        """Golf is close to tennis, but closer still to sport: a neighbour, not a part."""
        to_the_desk = float(vector_of(desk.names[0]) @ vector_of(term))
        return closeness(term) >= max(NEAR_TERM, to_the_desk + 0.1)

    desk = max(catalogue(), key=nearness)
    if nearness(desk) < NEAR_DESK:
        return charter
    beats = [beat for beat in desk.beats if closeness(beat) >= NEAR_BEAT][:2]
    terms = list(charter.terms)
    if len(terms) < FEW_TERMS:
        terms += (term for term in desk.terms if belongs(term, desk))
    return charter.model_copy(
        update={
            "voice": desk.profile.voice,
            "standards": desk.profile.standards,
            "without": desk.profile.without,
            "beats": tuple(dict.fromkeys((charter.beats[0], *beats, *charter.beats[1:])))[:6],
            "terms": tuple(dict.fromkeys(terms))[:120],
        }
    )
