"""Whether an agent has run a story before, under this headline or another."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from statistics import fmean
from typing import NamedTuple

import numpy as np

from services.editor.developments import FOLLOW_UP_OUTLETS, development
from services.editor.genre import genre_of
from services.editor.likeness import (
    REPORTS_COMPARED,
    SAME_DAYS_LATER,
    SAME_NEWS,
    VectorOf,
    openings_of,
    overlap,
    profile_of,
    wording_of,
)
from services.editor.subjects import subjects
from shared.links import page_key
from shared.report import Report, only_papers
from shared.state.desk import Candidate
from shared.state.wire import Dispatch, Filed, Wire, fingerprint
from shared.text.gist import Gist, always_capitalised, terms
from shared.text.prose import sentences

# Likeness between two stories' openings.
UNRELATED, NEAR, SAME_THREAD = 0.5, 0.65, 0.86
SAME_SUBJECT, SAME_SUBJECT_WIDELY = 0.55, 0.7
LATE_TAKES_FOR = timedelta(hours=36)
SAME_WORDING = 0.7
HEADLINES_RECUR_AFTER = timedelta(days=21)
"""A central bank holds its rate every few weeks, in the same words, and it is news each time."""
SAME_CAST = 0.3
FOLLOW_UP_NOVELTY = 0.75


class Past(NamedTuple):
    """How a story stands to what the agent has filed."""

    novelty: float = 1
    near: str | None = None
    """The title of a dispatch on something much like it."""
    earlier: Filed | None = None
    """The latest dispatch on this very thread."""
    development: tuple[Report, ...] = ()
    """Reports of something that has happened since, if enough outlets have it."""


def past_of(candidate: Candidate, wire: Wire, regulars: Sequence[str], vector_of: VectorOf) -> Past:
    """The last week is compared by meaning, and all the rest by story, page and words."""
    news = [report for report in candidate.reports if not genre_of(report)] or candidate.reports
    own = profile_of(openings_of(news), vector_of)
    profiles = {
        dispatch.post.id: profile_of(dispatch.openings, vector_of)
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
    thread = _thread(candidate, news, wire, set() if only_papers(news) else alike)
    if not thread:
        near = (d for d in wire.recent if likeness.get(d.post.id, 0) >= max(closest, NEAR))
        echoed = (d.post.title for d in near if not _has_a_newcomer(news, d))
        return Past(novelty, next(echoed, None))
    if since := development(candidate.story, news, thread, wire, vector_of):
        return Past(FOLLOW_UP_NOVELTY, None, thread[-1], since)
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
    wordings = [wording_of(report.title) for report in news[-REPORTS_COMPARED:]]
    ledes = {fingerprint(s) for report in news for s in sentences(report.summary)[:2]}
    lately = candidate.found_at - HEADLINES_RECUR_AFTER

    def reworded(title: str) -> bool:
        return any(overlap(wording_of(title), wording) >= SAME_WORDING for wording in wordings)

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
