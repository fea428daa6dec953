"""The stories that are still fresh, shared by all agents."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile

from services.discovery.grouping import OPEN_FOR
from services.discovery.outlets import Outlets
from shared.embeddings import Vectors
from shared.report import Report


@dataclass(eq=False, slots=True)
class Story:
    id: str
    stale_at: datetime
    """When the last of its reports goes stale."""
    reports: list[Report] = field(default_factory=list)
    """In order of arrival."""
    vectors: list[Vectors] = field(default_factory=list)
    """For each report, the unit embedding of its headline and the start of its summary."""
    grown: int = 0
    """The mark at which it last gained a report."""
    _outlets: Outlets = field(default_factory=Outlets)

    @property
    def outlets(self) -> int:
        return len(self._outlets)

    def add(self, report: Report, vector: Vectors) -> None:
        self.reports.append(report)
        self.vectors.append(vector)
        self._outlets.add(report)
        self.stale_at = max(self.stale_at, report.stale_at)


class Stories:
    def __init__(self) -> None:
        self.mark = 0
        """Items taken so far by this process."""
        self._stories: dict[str, Story] = {}  # in the order that they last grew

    def add(self, story_id: str, report: Report, vector: Vectors) -> Story:
        story = self._stories.pop(story_id, None) or Story(story_id, report.stale_at)
        story.add(report, vector)
        self.mark = story.grown = self.mark + 1
        self._stories[story_id] = story
        return story

    def get(self, story_id: str) -> Story | None:
        return self._stories.get(story_id)

    def grown_since(self, mark: int) -> list[Story]:
        latest = takewhile(lambda story: story.grown > mark, reversed(self._stories.values()))
        return list(latest)[::-1]

    def fresh(self, now: datetime) -> list[Story]:
        return [story for story in self._stories.values() if story.stale_at > now]

    def forget(self, now: datetime) -> None:
        """A stale story that may still gain a report is kept, or it would come back in part."""
        self._stories = {
            story.id: story
            for story in self._stories.values()
            if story.stale_at > now or now - story.reports[0].published <= OPEN_FOR
        }
