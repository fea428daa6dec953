"""How each source is doing. Discovery posts it on the noticeboard."""

from datetime import datetime, timedelta
from typing import Literal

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

    def state(self, now: datetime) -> Literal["ok", "stale", "failing"]:
        if self.failures:
            return "failing"
        return "stale" if now - (self.last_new_at or self.since) > STALE_AFTER else "ok"


class SourcesHealth(Frozen):
    at: datetime
    sources: tuple[SourceHealth, ...]
    down: str | None = None
    """A sentence, if no source is answering."""
