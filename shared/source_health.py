"""How each source is doing. Discovery posts it on the noticeboard."""

from collections import Counter
from datetime import datetime, timedelta

from shared.events.sources import SourceState
from shared.frozen import Frozen

NOTICE = "sources"
STALE_AFTER = timedelta(days=5)  # longer than arXiv's silence over a holiday weekend


class SourceHealth(Frozen):
    name: str
    """Safe to show: a feed's query, which may hold a key, is left out."""
    since: datetime
    """When it was first tried."""
    answered_at: datetime | None = None
    last_new_at: datetime | None = None
    """When its latest new item was published."""
    items: int = 0
    """New items that it has yielded."""
    failures: int = 0
    """In a row."""
    fault: str = ""

    def state(self, now: datetime) -> SourceState:
        if self.failures:
            return "failing"
        return "stale" if now - (self.last_new_at or self.since) > STALE_AFTER else "ok"

    def line(self, now: datetime) -> str:
        """It may quote a stranger's server, so it is escaped where it is shown."""
        return f"{self.name}: {self.score(now)}"

    def score(self, now: datetime) -> str:
        latest = f"the latest {_ago(now - self.last_new_at)}" if self.last_new_at else "none seen"
        fault = f"; {self.failures} failed in a row: {self.fault}" if self.failures else ""
        return f"{self.state(now)}; items: {self.items:,}, {latest}{fault}"


class SourcesHealth(Frozen):
    at: datetime
    sources: tuple[SourceHealth, ...]
    down: str | None = None
    """A sentence, if no source is answering."""

    def summary(self, now: datetime) -> str:
        states = Counter(source.state(now) for source in self.sources)
        counts = ", ".join(f"{count} {state}" for state, count in states.most_common())
        items = sum(source.items for source in self.sources)
        return self.down or f"{counts}; {items:,} items in all, as of {_ago(now - self.at)}."


def _ago(gap: timedelta) -> str:
    minutes = max(gap // timedelta(minutes=1), 0)
    if minutes < 120:
        return f"{minutes} min ago"
    return f"{minutes // 60} h ago" if gap.days < 2 else f"{gap.days} days ago"
