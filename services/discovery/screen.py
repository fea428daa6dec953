"""Which stories an agent is offered, and what the log is told as they grow."""

import math
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import islice
from statistics import fmean

import numpy as np

from services.discovery.beat import Beat
from services.discovery.stories import Own, Stories, Story
from shared.events.discovery import CandidateCorroborated, CandidateFound
from shared.report import Report, only_papers
from shared.state.desk import Candidate, Desk

ON_BEAT = 0.55
NEAR_BEAT = 0.45
"""A widened screen goes this far and no further, so an empty beat stays empty."""
FEWEST_OPEN = 4
MOST_NEW_IN_A_CYCLE = 12
MOST_OPEN_PAPERS = 3
"""Papers arrive by the hundred, and would bury the news."""
REPORTS_WEIGHED = 12
AGREEING_OUTLETS = 3
MOST_OUTLETS_FOLLOWED = 30
TIDY_EVERY = timedelta(days=1)


class Screen:
    """One agent's view of the shared stories.

    Its work is in proportion to what has arrived on the beat, so an agent costs little beside the
    embedding and grouping that are done once for all.
    """

    def __init__(self, beat: Beat, stories: Stories, own: Own = frozenset()) -> None:
        self._beat, self._stories, self._own = beat, stories, own
        self._mark = 0
        self._tidy_at = datetime.min.replace(tzinfo=UTC)
        self._fits: dict[str, float] = {}
        """Of the stories that have a report near the beat."""
        self._grown: set[str] = set()
        """Those that the log may not have as they now stand."""

    def story(self, story_id: str) -> Story | None:
        return self._stories.get(story_id, self._own)

    def look(self, desk: Desk, now: datetime) -> int:
        """Returns how many stories were new or had grown."""
        arrivals = self._stories.since(self._mark, self._own)
        self._mark = self._stories.mark
        if not arrivals:
            return 0
        grown = {arrival.story for arrival in arrivals}
        likeness = self._beat.likeness(np.array([arrival.vector for arrival in arrivals]), doubt=0)
        near = {
            arrival.story
            for arrival, alike in zip(arrivals, likeness.tolist(), strict=True)
            if alike and self._beat.fit(arrival.report, alike) >= NEAR_BEAT
        }
        for story_id in near | (grown & self._fits.keys()):
            if (story := self.story(story_id)) and story.stale_at > now:
                self._fits[story_id] = self._fit(story)
                self._grown.add(story_id)
        self._grown.update(story_id for story_id in grown if story_id in desk.candidates)
        return len(grown)

    def offers(self, desk: Desk, now: datetime, widened: bool) -> list[CandidateFound]:
        floor = NEAR_BEAT if widened else ON_BEAT
        unseen = [
            (story, fit)
            for story in self._changed(now)
            if story.id not in desk.candidates and (fit := self._fits.get(story.id, 0)) >= floor
        ]
        if not unseen:
            return []
        unseen.sort(key=lambda pair: (-pair[1] * (1 + math.log(pair[0].outlets)), pair[0].id))
        room = MOST_OPEN_PAPERS - sum(only_papers(c.reports) for c in open_candidates(desk, now))
        news = (pair for pair in unseen if not only_papers(pair[0].reports))
        papers = (pair for pair in unseen if only_papers(pair[0].reports))
        return [
            CandidateFound(
                story=story.id,
                beat=self._beat.nearest(story.vectors),
                fit=fit,
                outlets=story.outlets,
                reports=tuple(story.carried),
            )
            for story, fit in (*islice(news, MOST_NEW_IN_A_CYCLE), *islice(papers, max(room, 0)))
        ]

    def corroborations(self, desk: Desk, now: datetime) -> list[CandidateCorroborated]:
        return [
            CandidateCorroborated(
                story=story.id,
                fit=max(self._fits.get(story.id, 0), _least_fit(candidate)),
                outlets=max(story.outlets, candidate.outlets),
                reports=_news_to(candidate, story),
            )
            for story in self._changed(now)
            if (candidate := desk.candidates.get(story.id)) and _has_moved(candidate, story)
        ]

    def logged(self, desk: Desk, now: datetime) -> None:
        """Stops considering what the log now has, or what can no longer be offered."""
        self._grown = {
            story.id
            for story in self._changed(now)
            if story.id not in desk.candidates and self._fits.get(story.id, 0) >= NEAR_BEAT
        }
        if now >= self._tidy_at:
            self._tidy_at = now + TIDY_EVERY
            self._fits = {story: fit for story, fit in self._fits.items() if self.story(story)}

    def _changed(self, now: datetime) -> Iterator[Story]:
        stories = map(self.story, sorted(self._grown))
        return (story for story in stories if story and story.stale_at > now)

    def _fit(self, story: Story) -> float:
        reports = story.reports[-REPORTS_WEIGHED:]
        vectors = np.array(story.vectors[-REPORTS_WEIGHED:])
        fit = story_fit(list(map(self._beat.fit, reports, self._beat.likeness(vectors).tolist())))
        if story.outlets < AGREEING_OUTLETS:
            return fit
        return max(fit, round(self._beat.agreed_fit(reports, vectors), 2))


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


def _least_fit(candidate: Candidate) -> float:
    """Once several outlets have put a story on the beat, their later angles do not take it off."""
    return candidate.fit if candidate.outlets >= AGREEING_OUTLETS else min(candidate.fit, NEAR_BEAT)


def _has_moved(candidate: Candidate, story: Story) -> bool:
    """More outlets have it, or one of its reports was revised in time to sway a verdict."""
    if candidate.outlets < min(story.outlets, MOST_OUTLETS_FOLLOWED):
        return True
    logged = {report.url: report for report in candidate.reports}
    undecided = candidate.status != "selected" and not candidate.ran
    return undecided and any(logged.get(report.url, report) != report for report in story.carried)


def _news_to(candidate: Candidate, story: Story) -> tuple[Report, ...]:
    logged = {report.url: report for report in candidate.reports}
    return tuple(report for report in story.carried if logged.get(report.url) != report)
