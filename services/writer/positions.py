"""The house cannot argue. It can only say where the charter stands on a story's own subject."""

from datetime import timedelta

from services.writer.commission import Commission
from services.writer.stand import Stand
from shared.charter import Charter
from shared.gist import terms
from shared.planted import gives_orders

REST = timedelta(days=2)
"""A position repeated sooner reads as a slogan."""


def house_stand(job: Commission, copy: str) -> Stand | None:
    """The position that memory finds close, if the headline and the copy name its subject."""
    if not job.charter:
        return None
    subjects = _subjects(job.charter, job.persona.domain) & terms(job.selection.title) & terms(copy)
    bearing = [position for position in job.beliefs if terms(position) & subjects]
    if len(bearing) != 1 or bearing[0] in job.stances.given_up or gives_orders(bearing[0]):
        return None
    position = bearing[0]
    earlier = next((s for s in job.stances.standing.values() if s.belief == position), None)
    if earlier and job.now - earlier.last_at < REST:
        return None
    return Stand(text=position, belief=position, earlier=earlier)


def _subjects(charter: Charter, domain: str) -> frozenset[str]:
    """Words that the charter uses to find news, short of those for the whole field."""
    field = terms(domain)
    sought = [terms(phrase) for phrase in (*charter.terms, *charter.queries)]
    broad = field.union(*(phrase for phrase in sought if phrase & field))
    return frozenset().union(*sought) - broad
