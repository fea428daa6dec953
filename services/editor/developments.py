"""Whether a story that an agent has run has since moved on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import NamedTuple

from services.editor.genre import reports_an_event
from services.editor.likeness import (
    SAME_DAYS_LATER,
    SAME_NEWS,
    VectorOf,
    openings_of,
    overlap,
    profile_of,
    wording_of,
)
from shared.report import Report, count_publishers
from shared.state.wire import Dispatch, Filed, Wire
from shared.text.prose import stems

FOLLOW_UP_OUTLETS = 3
BURST = timedelta(hours=12)
RETELLING = 0.5
FILLS_OUT = timedelta(hours=6)
ANNOUNCING = "announce launch unveil reveal debut introduce release arrive report"
"""One outlet's word for the same announcement as another's is not a development."""


class Proof(NamedTuple):
    """What shows that a story has moved on since a dispatch."""

    outlets: int
    after: timedelta
    new_words: int
    """On which the outlets' headlines agree, and which the dispatch did not have."""
    likeness_under: float


SLOW_BURN = Proof(FOLLOW_UP_OUTLETS, timedelta(hours=12), 2, SAME_NEWS)
SUDDEN_TURN = Proof(5, timedelta(hours=2), 1, SAME_DAYS_LATER)
"""Only for reports grouped apart from the dispatch's. Soon after it, its own are merely late."""


def development(
    story: str, news: Sequence[Report], thread: Sequence[Filed], wire: Wire, vector_of: VectorOf
) -> tuple[Report, ...]:
    """The reports of what has happened since the thread's last dispatch, if enough agree on it."""
    ids = {filed.id for filed in thread}
    dispatches = [dispatch for dispatch in wire.recent if dispatch.post.id in ids]
    told = [profile_of(d.openings, vector_of) for d in dispatches if d.openings]
    said = _said(thread, dispatches)
    if not (apart := all(filed.story != story for filed in thread)):
        # A story's first hours tell the same event in fuller terms.
        said.update(*(wording_of(r.title) for r in news if r.published < thread[-1].at + FILLS_OUT))
    for proof in (SLOW_BURN, SUDDEN_TURN) if apart else (SLOW_BURN,):
        for group in _bursts(news, thread[-1], proof):
            retold = max(map(profile_of(openings_of(group), vector_of).likeness, told), default=0)
            if len(_agreed(group) - said) >= proof.new_words and retold < proof.likeness_under:
                return group
    return ()


def _bursts(news: Sequence[Report], earlier: Filed, proof: Proof) -> Iterable[tuple[Report, ...]]:
    """Late takes on old news are scattered; reports of a development come together and agree."""
    later = [
        report
        for report in news
        if report.published - earlier.at >= proof.after
        and overlap(wording_of(report.title), wording_of(earlier.title)) < RETELLING
    ]
    groups = (
        tuple(
            other
            for other in later
            if abs(report.published - other.published) <= BURST
            and overlap(wording_of(report.title), wording_of(other.title)) >= 0.2
        )
        for report in reversed(later)
        if reports_an_event(report.title)
    )
    widest = sorted(groups, key=count_publishers, reverse=True)
    return (group for group in widest if count_publishers(group) >= proof.outlets)


def _agreed(group: Sequence[Report]) -> set[str]:
    used = Counter(word for report in group for word in wording_of(report.title))
    return {word for word, count in used.items() if count >= max(len(group) / 2, 2)}


def _said(thread: Sequence[Filed], dispatches: Sequence[Dispatch]) -> set[str]:
    texts = [ANNOUNCING, *(filed.title for filed in thread)]
    for dispatch in dispatches:
        texts += (dispatch.post.text, dispatch.background, *dispatch.headlines)
    return set(stems(" ".join(texts)))
