"""The stories that are still fresh, shared by all agents."""

from bisect import bisect_right
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from services.discovery.grouping import OPEN_FOR
from services.discovery.outlets import Outlets
from shared.embeddings import Vectors
from shared.links import page_key
from shared.report import Report

REPORTS_CARRIED = 16
Own = frozenset[str]
"""The marks of an agent's own feeds."""


@dataclass(eq=False, slots=True, weakref_slot=True)
class Story:
    id: str
    began: datetime
    stale_at: datetime
    """When the last of its reports goes stale."""
    reports: list[Report] = field(default_factory=list)
    """In order of arrival."""
    vectors: list[Vectors] = field(default_factory=list)
    """For each report, the unit embedding of its headline and the start of its summary."""
    outlets: int = 0
    _outlets: Outlets = field(default_factory=Outlets)

    @property
    def carried(self) -> list[Report]:
        """The reports that a new candidate is given."""
        return self.reports[-REPORTS_CARRIED:]

    def add(self, report: Report, vector: Vectors) -> None:
        self.reports.append(report)
        self.vectors.append(vector)
        self._outlets.add(report)
        self.outlets, self.stale_at = len(self._outlets), max(self.stale_at, report.stale_at)

    def revise(self, report: Report) -> None:
        self.reports = [report if report.url == old.url else old for old in self.reports]
        self._outlets = Outlets(self.reports)
        self.outlets = len(self._outlets)


class Arrival(NamedTuple):
    mark: int
    story: str
    report: Report
    vector: Vectors
    owner: str


class Stories:
    """A report from one agent's own feed is in its story only for agents that have that feed."""

    def __init__(self) -> None:
        self.mark = 0
        """Reports taken or revised so far by this process."""
        self._stories: dict[str, Story] = {}
        self._arrivals: list[Arrival] = []
        self._by_page: dict[str, Arrival] = {}
        self._private: dict[str, list[Arrival]] = {}
        self._views: dict[str, dict[Own, Story | None]] = {}

    def add(self, story_id: str, report: Report, vector: Vectors, owner: str = "") -> Story:
        if not (story := self._stories.get(story_id)):
            story = self._stories[story_id] = Story(story_id, report.published, report.stale_at)
        arrival = self._arrive(story_id, report, vector, owner)
        if owner:
            self._private.setdefault(story_id, []).append(arrival)
        else:
            story.add(report, vector)
        return story

    def report_of(self, url: str) -> Report | None:
        """What all agents know of a page."""
        arrival = self._by_page.get(page_key(url))
        return arrival.report if arrival else None

    def revise(self, report: Report) -> None:
        if was := self._by_page.get(page_key(report.url)):
            self._stories[was.story].revise(report)
            self._arrive(was.story, report, was.vector, "")

    def get(self, story_id: str, own: Own = frozenset()) -> Story | None:
        story = self._stories.get(story_id)
        if story and own and story_id in self._private:
            views = self._views.setdefault(story_id, {})
            if own not in views:
                views[own] = self._view(story, own)
            return views[own]
        return story if story and story.reports else None

    def since(self, mark: int, own: Own = frozenset()) -> list[Arrival]:
        later = self._arrivals[bisect_right(self._arrivals, mark, key=lambda a: a.mark) :]
        return [arrival for arrival in later if not arrival.owner or arrival.owner in own]

    def forget(self, now: datetime) -> None:
        """A stale story that may still gain a report is kept, or it would come back in part."""
        oldest, gone = now - OPEN_FOR, set()
        for story in [s for s in self._stories.values() if s.began < oldest and s.stale_at <= now]:
            if not any(a.report.stale_at > now for a in self._private.get(story.id, ())):
                gone.add(story.id)
                for held in (self._stories, self._private, self._views):
                    held.pop(story.id, None)
                for page in (page_key(report.url) for report in story.reports):
                    if (latest := self._by_page.get(page)) and latest.story == story.id:
                        del self._by_page[page]
        self._arrivals = [arrival for arrival in self._arrivals if arrival.story not in gone]

    def _arrive(self, story_id: str, report: Report, vector: Vectors, owner: str) -> Arrival:
        self.mark += 1
        self._arrivals.append(arrival := Arrival(self.mark, story_id, report, vector, owner))
        self._views.pop(story_id, None)
        if not owner:
            self._by_page[page_key(report.url)] = arrival
        return arrival

    def _view(self, story: Story, own: Own) -> Story | None:
        public = zip(story.reports, story.vectors, strict=True)
        private = ((a.report, a.vector) for a in self._private[story.id] if a.owner in own)
        view = Story(story.id, story.began, story.stale_at)
        for report, vector in {page_key(r.url): (r, v) for r, v in (*public, *private)}.values():
            view.add(report, vector)
        return view if view.reports else None
