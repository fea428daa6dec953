"""Whether an agent has run a story before, under this headline or another."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import timedelta
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from services.editor.genre import genre_of, reports_an_event
from services.editor.subjects import subjects
from shared.embeddings import Vectors
from shared.links import page_key
from shared.report import Report
from shared.state.desk import Candidate
from shared.state.wire import Dispatch, Filed, Wire, fingerprint
from shared.text.gist import Gist, always_capitalised, terms
from shared.text.prose import sentences, stems

VectorOf = Callable[[str], Vectors]

REPORTS_COMPARED = 5
# Likeness between two stories' openings.
UNRELATED, NEAR, SAME_THREAD, SAME_NEWS = 0.5, 0.65, 0.86, 1.15
KEY_WORDS = 16
SAME_SUBJECT, SAME_SUBJECT_WIDELY = 0.55, 0.7
LATE_TAKES_FOR = timedelta(hours=36)
SAME_WORDING = 0.7
HEADLINES_RECUR_AFTER = timedelta(days=21)
"""A central bank holds its rate every few weeks, in the same words, and it is news each time."""
SAME_DAYS_LATER = 1.0
SAME_CAST = 0.3
FOLLOW_UP_OUTLETS = 3
BURST = timedelta(hours=12)
RETELLING = 0.5
FILLS_OUT = timedelta(hours=6)
ANNOUNCING = "announce launch unveil reveal debut introduce release arrive report"
"""One outlet's word for the same announcement as another's is not a development."""
FOLLOW_UP_NOVELTY = 0.75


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


class Past(NamedTuple):
    """How a story stands to what the agent has filed."""

    novelty: float = 1
    near: str | None = None
    """The title of a dispatch on something much like it."""
    earlier: Filed | None = None
    """The latest dispatch on this very thread."""
    development: tuple[Report, ...] = ()
    """Reports of something that has happened since, if enough outlets have it."""


class _Profile(NamedTuple):
    meaning: Vectors
    key_words: frozenset[str]

    def likeness(self, other: "_Profile") -> float:
        """Meaning finds the subject; shared words tell one event from its neighbours."""
        shared = len(self.key_words & other.key_words) / KEY_WORDS
        return float(self.meaning @ other.meaning) + 0.5 * shared


def past_of(candidate: Candidate, wire: Wire, regulars: Sequence[str], vector_of: VectorOf) -> Past:
    """The last week is compared by meaning, and all the rest by story, page and words."""
    news = [report for report in candidate.reports if not genre_of(report)] or candidate.reports
    own = _profile(_openings(news), vector_of)
    profiles = {
        dispatch.post.id: _profile(dispatch.openings, vector_of)
        for dispatch in wire.recent
        if dispatch.openings and dispatch.post.kind != "correction"
    }
    likeness = {post: own.likeness(profile) for post, profile in profiles.items()}
    closest = max(likeness.values(), default=0)
    novelty = float(np.interp(closest, (UNRELATED, SAME_NEWS), (1, 0)))
    alike = {
        dispatch.post.id
        for dispatch in wire.recent
        if likeness.get(dispatch.post.id, 0) >= _same_thread_at(candidate, dispatch)
        and _same_cast(news, dispatch)
    }
    alike |= _namesakes(candidate, wire, likeness, regulars)
    # Papers in one field read alike, and each is still its own work.
    is_paper = all(report.kind == "paper" for report in news)
    thread = _thread(candidate, news, wire, set() if is_paper else alike)
    if not thread:
        near = (d for d in wire.recent if likeness.get(d.post.id, 0) >= max(closest, NEAR))
        echoed = (d.post.title for d in near if not _has_a_newcomer(news, d))
        return Past(novelty, next(echoed, None))
    told = [profiles[filed.id] for filed in thread if filed.id in profiles]
    said = _said(thread, wire)
    if not (apart := all(filed.story != candidate.story for filed in thread)):
        # A story's first hours tell the same event in fuller terms.
        said.update(*(_wording(r.title) for r in news if r.published < thread[-1].at + FILLS_OUT))
    for proof in (SLOW_BURN, SUDDEN_TURN) if apart else (SLOW_BURN,):
        for group in _bursts(news, thread[-1], proof):
            retold = max(map(_profile(_openings(group), vector_of).likeness, told), default=0)
            if len(_agreed(group) - said) >= proof.new_words and retold < proof.likeness_under:
                return Past(FOLLOW_UP_NOVELTY, None, thread[-1], group)
    return Past(novelty, None, thread[-1])


def _same_thread_at(candidate: Candidate, dispatch: Dispatch) -> float:
    """Several outlets breaking a story days later have a new event, however like the last."""
    surged = candidate.outlets >= FOLLOW_UP_OUTLETS
    return (
        SAME_DAYS_LATER
        if surged and candidate.broke_at - dispatch.at > LATE_TAKES_FOR
        else SAME_THREAD
    )


def _same_cast(news: Sequence[Report], dispatch: Dispatch) -> bool:
    """One firm's patch reads much like another's. Only the names tell them apart."""
    latest, told = news[-REPORTS_COMPARED:], " ".join((dispatch.post.text, *dispatch.headlines))
    return fmean(Gist(latest, report.title).named_by(told) for report in latest) >= SAME_CAST


def _has_a_newcomer(news: Sequence[Report], dispatch: Dispatch) -> bool:
    """A headline opens on whoever acted. One firm's funding round is no echo of another's."""
    told = terms(" ".join((dispatch.post.text, dispatch.background, *dispatch.headlines)))
    names = always_capitalised(" ".join(report.summary for report in news)) - told
    return all(names & terms(" ".join(report.title.split()[:2])) for report in news)


def _thread(candidate: Candidate, news: Sequence[Report], wire: Wire, ids: set[str]) -> list[Filed]:
    pages = {page_key(report.url) for report in candidate.reports}
    wordings = [_wording(report.title) for report in news[-REPORTS_COMPARED:]]
    ledes = {fingerprint(s) for report in news for s in sentences(report.summary)[:2]}
    lately = candidate.found_at - HEADLINES_RECUR_AFTER

    def reworded(title: str) -> bool:
        return any(_overlap(_wording(title), wording) >= SAME_WORDING for wording in wordings)

    return [
        filed
        for filed in wire.filed
        if filed.kind != "correction"
        and (
            filed.id in ids
            or filed.story == candidate.story
            or not pages.isdisjoint(filed.pages)
            or filed.lede in ledes
            or (filed.at > lately and reworded(filed.title))
        )
    ]


def _namesakes(
    candidate: Candidate, wire: Wire, likeness: Mapping[str, float], regulars: Sequence[str]
) -> set[str]:
    """Just after a dispatch, less likeness will do if the two also name the same subject."""
    enough = SAME_SUBJECT if candidate.outlets <= FOLLOW_UP_OUTLETS else SAME_SUBJECT_WIDELY
    # The beat's own regulars are in every story, so sharing one of them shows nothing.
    named = subjects((r.title, r.summary) for r in candidate.reports[-REPORTS_COMPARED:])
    named -= {term.casefold() for term in regulars}
    return {
        dispatch.post.id
        for dispatch in wire.recent
        if likeness.get(dispatch.post.id, 0) >= enough
        and candidate.broke_at - dispatch.at <= LATE_TAKES_FOR
        and named & subjects((title, dispatch.background) for title in dispatch.headlines[-8:])
    }


def _bursts(news: Sequence[Report], earlier: Filed, proof: Proof) -> Iterable[tuple[Report, ...]]:
    """Late takes on old news are scattered; reports of a development come together and agree."""
    later = [
        report
        for report in news
        if report.published - earlier.at >= proof.after
        and _overlap(_wording(report.title), _wording(earlier.title)) < RETELLING
    ]
    groups = (
        tuple(
            other
            for other in later
            if abs(report.published - other.published) <= BURST
            and _overlap(_wording(report.title), _wording(other.title)) >= 0.2
        )
        for report in reversed(later)
        if reports_an_event(report.title)
    )
    widest = sorted(groups, key=_outlets, reverse=True)
    return (group for group in widest if _outlets(group) >= proof.outlets)


def _outlets(reports: Sequence[Report]) -> int:
    return len({report.publisher for report in reports})


def _agreed(group: Sequence[Report]) -> set[str]:
    used = Counter(word for report in group for word in _wording(report.title))
    return {word for word, count in used.items() if count >= max(len(group) / 2, 2)}


def _said(thread: Sequence[Filed], wire: Wire) -> set[str]:
    ids = {filed.id for filed in thread}
    texts = [ANNOUNCING, *(filed.title for filed in thread)]
    for dispatch in (dispatch for dispatch in wire.recent if dispatch.post.id in ids):
        texts += (dispatch.post.text, dispatch.background, *dispatch.headlines)
    return set(stems(" ".join(texts)))


def _openings(reports: Sequence[Report]) -> tuple[str, ...]:
    return tuple(report.opening for report in reports[-REPORTS_COMPARED:])


@lru_cache(maxsize=1024)
def _profile(texts: tuple[str, ...], vector_of: VectorOf) -> _Profile:
    total = np.sum([vector_of(text) for text in texts], axis=0)
    used = Counter(word for text in texts for word in dict.fromkeys(stems(text)))
    return _Profile(total / np.linalg.norm(total), frozenset(dict(used.most_common(KEY_WORDS))))


@lru_cache(maxsize=2048)
def _wording(title: str) -> frozenset[str]:
    return frozenset(stems(title))


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / max(len(one | other), 1)
