"""Whether an agent has run a story before, under this headline or another."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from services.editor.genre import genre_of, reports_an_event
from shared.embeddings import Vectors
from shared.links import page_key, site_of
from shared.prose import stems
from shared.report import Report
from shared.state.desk import Candidate
from shared.state.wire import Dispatch, Filed, Wire

VectorOf = Callable[[str], Vectors]

HEADLINES_COMPARED = 8
UNRELATED, SAME_THREAD, SAME_NEWS = 0.4, 0.6, 0.76
"""Likeness of two sets of headlines."""
SAME_WORDING = 0.7
FOLLOW_UP_AFTER = timedelta(hours=12)
FOLLOW_UP_OUTLETS = 3


class Past(NamedTuple):
    """How a story stands to what the agent has filed."""

    novelty: float = 1
    earlier: Filed | None = None
    """The latest dispatch on the same thread."""
    development: tuple[Report, ...] = ()
    """Reports of something that has happened since, if enough outlets have it."""


def headlines(candidate: Candidate) -> list[str]:
    news = [report for report in candidate.reports if not genre_of(report)] or candidate.reports
    return [report.title for report in news[-HEADLINES_COMPARED:]]


def _headlines_of(dispatch: Dispatch) -> list[str]:
    return [dispatch.post.title, *dispatch.headlines[-HEADLINES_COMPARED:]]


def past_of(candidate: Candidate, wire: Wire, vector_of: VectorOf) -> Past:
    own = _centre(headlines(candidate), vector_of)
    recent = {
        dispatch.post.id: _centre(_headlines_of(dispatch), vector_of)
        for dispatch in wire.recent
        if dispatch.post.kind != "correction"
    }
    likeness = {post: float(own @ centre) for post, centre in recent.items()}
    novelty = float(np.interp(max(likeness.values(), default=0), (UNRELATED, SAME_NEWS), (1, 0)))
    pages = {page_key(report.url) for report in candidate.reports}
    wordings = [_wording(title) for title in headlines(candidate)]
    thread = [
        filed
        for filed in wire.filed
        if filed.kind != "correction"
        and (
            filed.story == candidate.story
            or likeness.get(filed.id, 0) >= SAME_THREAD
            or not pages.isdisjoint(filed.pages)
            or any(_overlap(_wording(filed.title), other) >= SAME_WORDING for other in wordings)
        )
    ]
    if not thread:
        return Past(novelty)
    told = [recent.get(filed.id, vector_of(filed.title)) for filed in thread]
    return Past(novelty, thread[-1], _development(candidate, thread[-1], told, vector_of))


def _development(
    candidate: Candidate, earlier: Filed, told: Sequence[Vectors], vector_of: VectorOf
) -> tuple[Report, ...]:
    """Late takes on old news are many and scattered; a development's headlines agree."""
    later = [
        report
        for report in candidate.reports
        if report.published - earlier.at >= FOLLOW_UP_AFTER
        and not genre_of(report)
        and reports_an_event(report.title)
    ]
    groups = (
        [other for other in later if vector_of(report.title) @ vector_of(other.title) >= 0.65]
        for report in later
    )
    for group in sorted(groups, key=len, reverse=True):
        if len({site_of(report.url) for report in group}) < FOLLOW_UP_OUTLETS:
            break
        centre = _centre([report.title for report in group], vector_of)
        if all(centre @ old < SAME_NEWS for old in told):
            return tuple(group)
    return ()


def _centre(titles: Sequence[str], vector_of: VectorOf) -> Vectors:
    return _remembered_centre(tuple(titles), vector_of)


@lru_cache(maxsize=4096)
def _remembered_centre(titles: tuple[str, ...], vector_of: VectorOf) -> Vectors:
    total: Vectors = np.sum([vector_of(title) for title in titles], axis=0)
    return total / np.linalg.norm(total)


@lru_cache(maxsize=8192)
def _wording(title: str) -> frozenset[str]:
    return frozenset(stems(title))


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / max(len(one | other), 1)
