"""Decides, once and as it arrives, which story a report belongs to."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import numpy as np
from threadpoolctl import threadpool_limits

from services.discovery.particulars import Particulars
from services.discovery.vocabulary import Terms, Vocabulary
from shared.embeddings import Vectors
from shared.entry import digest
from shared.links import page_key
from shared.report import Report
from shared.scripts import script_of

OPEN_FOR = timedelta(hours=96)
RUNS_FOR, PAUSES_FOR = timedelta(hours=60), timedelta(hours=36)
COLD = 0.12
"""A story older or quieter than that takes only a report that is this much more like it."""
SHORTLIST = 12
WORDING = 0.4
"""The share of likeness that comes from shared words. The rest comes from meaning."""
SAME = 0.42
SAME_BY_WORDING = 0.3
BREADTH = 0.1
"""From 0, a report must resemble a story's reports on average, to 0.5, only their centre."""


@dataclass(slots=True)
class _Profile:
    story: str
    first: datetime
    last: datetime
    size: int = 0
    agreement: float = 0
    """Likeness summed over every ordered pair of its reports."""
    terms: Terms = field(default_factory=dict)
    particulars: Particulars = field(default_factory=Particulars)

    def handicap(self, published: datetime) -> float:
        # Live feeds are read in no order, so a report may be older than its story.
        if (age := abs(published - self.first)) > OPEN_FOR:
            return math.inf
        return COLD if age > RUNS_FOR or published - self.last > PAUSES_FOR else 0

    def wording(self, terms: Terms) -> float:
        return sum(w * self.terms.get(term, 0) for term, w in terms.items()) / self.size

    def differs(self, terms: Terms, particulars: Particulars) -> bool:
        ours, theirs = self.particulars.names, particulars.names
        strangers = ours and theirs and not (terms.keys() & ours or self.terms.keys() & theirs)
        # "The White House" may be "the president", unless all but the names is the same.
        deed = set(particulars.deed)
        same_deed = len(deed.intersection(self.particulars.deed)) > len(deed) / 2
        return bool(strangers and same_deed) or self.particulars.contradicts(particulars)


class Grouping:
    def __init__(self, dimensions: int, scripts: frozenset[str]) -> None:
        # Idle BLAS threads spin on the cores that the embedding needs.
        threadpool_limits(1, "blas")
        self._scripts = scripts
        self._vocabulary = Vocabulary()
        self._profiles: list[_Profile] = []
        self._rows: dict[str, int] = {}
        self._means = np.zeros((256, dimensions), np.float32)

    def place(self, reports: Sequence[Report], vectors: Vectors) -> list[str]:
        """Returns the id of each one's story. A paper is a story by itself."""
        # One pass over the open stories serves the batch, so their number hardly matters.
        meanings = np.zeros((len(reports), len(self._profiles) + len(reports)), np.float32)
        meanings[:, : len(self._profiles)] = vectors @ self._means[: len(self._profiles)].T
        stories = []
        for report, vector, meaning in zip(reports, vectors, meanings, strict=True):
            story = digest(page_key(report.url).encode())[:12]
            if report.kind == "news":
                terms, particulars = self._study(report)
                story = self._closest(report, meaning, terms, particulars) or story
                self._join(story, report, vector, terms, particulars)
                meanings[:, self._rows[story]] = vectors @ self._means[self._rows[story]]
            stories.append(story)
        return stories

    def restore(self, story: str, report: Report, vector: Vectors) -> None:
        if report.kind == "news":
            self._join(story, report, vector, *self._study(report))

    def forget(self, now: datetime) -> None:
        """The last row fills each gap, so that the rest need not move."""
        oldest = now - OPEN_FOR
        for closed in [profile for profile in self._profiles if profile.first < oldest]:
            row, last = self._rows.pop(closed.story), self._profiles.pop()
            if last is not closed:
                self._profiles[row], self._rows[last.story] = last, row
                self._means[row] = self._means[len(self._profiles)]

    def _study(self, report: Report) -> tuple[Terms, Particulars]:
        return self._vocabulary.learn(report), Particulars.of(report.title, self._vocabulary)

    def _closest(
        self, report: Report, meaning: Vectors, terms: Terms, particulars: Particulars
    ) -> str | None:
        legible = script_of(report.title) in self._scripts
        near = np.flatnonzero(meaning > SAME - WORDING / 3)
        best, closest = SAME if legible else SAME_BY_WORDING, None
        for row in near[np.argsort(-meaning[near])][: SHORTLIST if legible else 50 * SHORTLIST]:
            profile = self._profiles[row]
            likeness = profile.wording(terms)
            if legible:
                cohesion = profile.agreement / profile.size**2
                likeness = _blend(float(meaning[row]), likeness) / cohesion**BREADTH
            likeness -= profile.handicap(report.published)
            if likeness > best and not profile.differs(terms, particulars):
                best, closest = likeness, profile.story
        return closest

    def _join(
        self, story: str, report: Report, vector: Vectors, terms: Terms, particulars: Particulars
    ) -> None:
        row = self._rows.setdefault(story, len(self._profiles))
        if row == len(self._means):
            self._means = np.vstack([self._means, np.zeros_like(self._means[: row // 8])])
        if row == len(self._profiles):
            self._profiles.append(_Profile(story, report.published, report.published))
        profile = self._profiles[row]
        if size := profile.size:
            likeness = _blend(float(self._means[row] @ vector), profile.wording(terms))
            profile.agreement += 2 * size * max(likeness, 0)
        self._means[row] = (self._means[row] * size + vector) / (size + 1)
        profile.size, profile.agreement = size + 1, profile.agreement + 1
        profile.last = max(profile.last, report.published)
        profile.particulars.absorb(particulars)
        for term, weight in terms.items():
            profile.terms[term] = profile.terms.get(term, 0) + weight


def _blend(meaning: float, wording: float) -> float:
    return (1 - WORDING) * meaning + WORDING * wording
