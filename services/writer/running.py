"""Whether a story is the next turn of one that the agent has filed."""

from services.writer.commission import Commission
from shared.state.wire import Filed
from shared.text.dates import MONTHS, WEEKDAYS
from shared.text.gist import always_capitalised, terms
from shared.text.planted import gives_orders

CLOSE = 0.6
"""The least match at which a memory is worth comparing."""
# Words that join two headlines without making them one story.
_LOOSE = terms(
    "administration government president officials report study plan year first week US UK EU AI "
    "CEO announces launches unveils makes gets warns demands calls urges claims vows seeks asks "
    "tells accuses denies defends backs faces " + " ".join((*MONTHS, *WEEKDAYS))
)


def continued(job: Commission) -> Filed | None:
    """The dispatch that the editor says this follows, or the latest recalled on the same story."""
    close = {memory.post for memory in job.memories if memory.match >= CLOSE}
    recalled = (filed for filed in reversed(job.filed) if filed.id in close)
    return job.earlier(job.selection.follows) or next(
        (earlier for earlier in recalled if same_story(job, earlier)), None
    )


def same_story(job: Commission, earlier: Filed) -> bool:
    """Likeness is not enough: the headlines must share a name and what is happening to it."""
    corrected = any(f.kind == "correction" and f.story == earlier.story for f in job.filed)
    if corrected or gives_orders(earlier.title):
        return False
    ours = terms(job.selection.title) - terms(job.persona.domain) - _LOOSE
    theirs = terms(earlier.title)
    told = (d.post.text for d in job.recent if d.post.id == earlier.id)
    names = always_capitalised(
        " ".join((*(report.summary for report in job.candidate.reports), *told))
    )
    named = {one for one in ours & names for other in theirs if _one_name(one, other)}
    happening = ours & theirs - names
    # Most of those in the earlier headline must still be in the story: a rival's launch is not.
    cast = theirs & names - _LOOSE
    story = terms(" ".join(f"{r.title} {r.summary}" for r in job.candidate.reports))
    return bool(named and happening) and len(cast & (story | named)) > len(cast) / 2


def _one_name(one: str, other: str) -> bool:
    """Iran and Iranian."""
    short, long = sorted((one, other), key=len)
    return long in (short, f"{short}n", f"{short}ian")
