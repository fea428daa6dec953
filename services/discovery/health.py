"""Keeps the score of each source, and posts it for whoever reports on health."""

from collections.abc import Collection, Sequence
from datetime import datetime

from shared.events.sources import SourceHealthChanged
from shared.newsroom import Newsroom
from shared.report import Report
from shared.source_health import NOTICE, SourceHealth, SourcesHealth
from shared.state.operator import Operator

LASTING_FAILURES = 3
MOST_CHANGES_AN_ENTRY = 500


class Health:
    def __init__(self, room: Newsroom) -> None:
        self._room = room
        self._earlier: dict[str, SourceHealth] = {}
        self._sources: dict[str, SourceHealth] = {}

    async def restore(self) -> None:
        """A restart must not make a silent source look new."""
        if notice := await self._room.notices.read(NOTICE, SourcesHealth):
            self._earlier = {source.name: source for source in notice.sources}

    def answered(self, name: str, new: Sequence[Report], listed: Sequence[Report] = ()) -> None:
        was, now = self._of(name), self._room.clock.now()
        # All of a first answer counts, so that a feed that died years ago is stale at once.
        dated = new if was.answered_at else (*new, *listed)
        times = filter(None, (was.last_new_at, *(report.published for report in dated)))
        self._sources[name] = SourceHealth(
            name=name,
            since=was.since,
            answered_at=now,
            last_new_at=max(times, default=None),
            items=was.items + len(new),
        )

    def failed(self, name: str, fault: str) -> None:
        was = self._of(name)
        self._sources[name] = was.model_copy(update={"failures": was.failures + 1, "fault": fault})

    def keep_only(self, names: Collection[str]) -> None:
        self._sources = {name: kept for name, kept in self._sources.items() if name in names}

    def any_answering(self) -> bool:
        return any(not source.failures for source in self._sources.values())

    def down(self) -> str | None:
        if not self._sources or self.any_answering():
            return None
        first = next(iter(self._sources.values()))
        return f"No source is answering ({len(self._sources)} tried; {first.name}: {first.fault})."

    async def post(self, down: str | None) -> None:
        if self._sources or down:
            sources = tuple(self._sources[name] for name in sorted(self._sources))
            notice = SourcesHealth(at=self._room.clock.now(), sources=sources, down=down)
            await self._room.notices.post(NOTICE, notice)

    async def record_changes(self) -> None:
        """The noticeboard shows the present. The log keeps when lasting faults came and went."""
        if self._changes(self._room.operator.state, self._room.clock.now()):
            await self._room.operator.decide("discovery", self._changes)

    def _changes(self, operator: Operator, now: datetime) -> list[SourceHealthChanged]:
        return [
            SourceHealthChanged(name=name, state=source.state(now), fault=source.fault)
            for name, source in self._sources.items()
            if not 0 < source.failures < LASTING_FAILURES
            and source.state(now) != operator.sources.troubled.get(name, "ok")
        ][:MOST_CHANGES_AN_ENTRY]

    def _of(self, name: str) -> SourceHealth:
        known = self._sources.get(name) or self._earlier.pop(name, None)
        return known or SourceHealth(name=name, since=self._room.clock.now())
