"""Which stories an agent is offered, and what the log is told as they grow."""

import math
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice
from statistics import fmean

import numpy as np

from services.discovery.beat import Beat
from services.discovery.stories import Stories, Story
from shared.events.discovery import CandidateCorroborated, CandidateFound
from shared.report import Report
from shared.state.desk import Candidate, Desk

ON_BEAT = 0.55
NEAR_BEAT = 0.45
"""A widened screen goes this far and no further, so an empty beat stays empty."""
FEWEST_OPEN = 4
MOST_NEW_IN_A_CYCLE = 12
MOST_OPEN_PAPERS = 3
"""Papers arrive by the hundred, and would bury the news."""
REPORTS_WEIGHED = 12
REPORTS_CARRIED = 16
MOST_OUTLETS_FOLLOWED = 30


class Screen:
    """One agent's view of the shared stories. It looks at a story only when that has grown."""

    def __init__(self, beat: Beat, stories: Stories) -> None:
        self._beat, self._stories = beat, stories
        self._mark = 0
        self._fits: dict[str, float] = {}

    def look(self, now: datetime) -> int:
        """Returns how many stories were new or had grown."""
        grown = [story for story in self._stories.grown_since(self._mark) if story.stale_at > now]
        self._mark = self._stories.mark
        if not grown:
            return 0
        vectors = [vector for story in grown for vector in story.vectors[-REPORTS_WEIGHED:]]
        likeness = iter(self._beat.likeness(np.array(vectors)).tolist())
        for story in grown:
            fits = [self._beat.fit(r, next(likeness)) for r in story.reports[-REPORTS_WEIGHED:]]
            self._fits.pop(story.id, None)
            if max(fits) >= NEAR_BEAT and (fit := story_fit(fits)) >= NEAR_BEAT:
                self._fits[story.id] = fit
        return len(grown)

    def offers(self, desk: Desk, now: datetime, widened: bool) -> list[CandidateFound]:
        floor = NEAR_BEAT if widened else ON_BEAT
        unseen = [
            (story, fit)
            for story, fit in self._near(now)
            if fit >= floor and story.id not in desk.candidates
        ]
        unseen.sort(key=lambda pair: -pair[1] * (1 + math.log(pair[0].outlets)))
        room = MOST_OPEN_PAPERS - sum(_is_paper(c.reports) for c in open_candidates(desk, now))
        news = (pair for pair in unseen if not _is_paper(pair[0].reports))
        papers = (pair for pair in unseen if _is_paper(pair[0].reports))
        return [
            CandidateFound(
                story=story.id,
                beat=self._beat.nearest(story.vectors),
                fit=fit,
                outlets=story.outlets,
                reports=tuple(story.reports[-REPORTS_CARRIED:]),
            )
            for story, fit in (*islice(news, MOST_NEW_IN_A_CYCLE), *islice(papers, max(room, 0)))
        ]

    def corroborations(self, desk: Desk) -> list[CandidateCorroborated]:
        return [
            CandidateCorroborated(
                story=story.id,
                fit=self._fits.get(story.id, min(candidate.fit, NEAR_BEAT)),
                outlets=story.outlets,
                reports=_news_to(candidate, story),
            )
            for candidate in desk.candidates.values()
            if (story := self._stories.get(candidate.story))
            and candidate.outlets < story.outlets
            and candidate.outlets < MOST_OUTLETS_FOLLOWED
        ]

    def _near(self, now: datetime) -> Iterator[tuple[Story, float]]:
        for story_id, fit in list(self._fits.items()):
            if (story := self._stories.get(story_id)) and story.stale_at > now:
                yield story, fit
            else:
                del self._fits[story_id]


def story_fit(fits: Sequence[float]) -> float:
    """One outlet's angle does not put a story on the beat, nor one bare headline take it off."""
    better_half = sorted(fits)[len(fits) // 2 :]
    return round(0.3 * fmean(fits) + 0.7 * fmean(better_half), 2)


def open_candidates(desk: Desk, now: datetime) -> list[Candidate]:
    return [
        candidate
        for candidate in desk.candidates.values()
        if candidate.status in ("waiting", "held") and candidate.stale_at > now
    ]


def _is_paper(reports: Sequence[Report]) -> bool:
    return all(report.kind == "paper" for report in reports)


def _news_to(candidate: Candidate, story: Story) -> tuple[Report, ...]:
    known = {report.url for report in candidate.reports}
    return tuple(r for r in story.reports[-REPORTS_CARRIED:] if r.url not in known)
