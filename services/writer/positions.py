"""The house cannot argue. It can only say where the charter stands on a story's own subject."""

import re
from datetime import timedelta

from services.writer.commission import Commission
from services.writer.stand import Stand
from shared.charter import Charter
from shared.text.gist import terms
from shared.text.planted import gives_orders

REST = timedelta(days=2)
"""A position repeated sooner reads as a slogan. The more it is said, the longer it rests."""
_SUBJECTS = re.compile(r"On ([^:]+): (?=[A-Z])")
"""`On tariffs or trade deals: ` says which stories the view after it bears on."""


def house_stand(job: Commission, copy: str) -> Stand | None:
    """The position whose subject is in both the headline and the copy, unless it is resting."""
    if not (charter := job.charter):
        return None
    headline, told = terms(job.selection.title), terms(copy)
    named = {
        position: sum(subject <= headline for subject in subjects)
        for position in charter.positions
        if (subjects := _subjects(position, charter, job))
        if any(subject <= told for subject in subjects)
    }
    position = max(named, key=named.__getitem__, default="")
    if not named.get(position) or position in job.stances.given_up or gives_orders(position):
        return None
    earlier = next((s for s in job.stances.standing.values() if s.belief == position), None)
    if earlier and job.now - earlier.last_at < REST * min(1 + earlier.reaffirmed, 4):
        return None
    return Stand(text=view_in(position), belief=position, earlier=earlier)


def view_in(position: str) -> str:
    listed = _SUBJECTS.match(position)
    return position[listed.end() :] if listed else position


def _subjects(position: str, charter: Charter, job: Commission) -> list[frozenset[str]]:
    """Those that it lists, or else its words by which the charter finds news, if memory agrees."""
    if listed := _SUBJECTS.match(position):
        return [found for part in re.split(", | or ", listed[1]) if (found := terms(part))]
    field = terms(job.persona.domain)
    sought = [terms(phrase) for phrase in (*charter.terms, *charter.queries)]
    broad = field.union(*(phrase for phrase in sought if phrase & field))
    own = terms(position) & frozenset().union(*sought) - broad
    return [frozenset({term}) for term in own if position in job.beliefs]
