"""Asking one source for its items, and when to ask again."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from services.discovery.items import Item
from services.discovery.responses import read_response
from services.discovery.sources import Source
from services.discovery.web import Unanswered, Web
from shared.clock import Clock

FIRST_RETRY = timedelta(minutes=1)
LONGEST_RETRY = timedelta(hours=1)
_VALIDATORS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}


@dataclass
class Poll:
    source: Source
    due: datetime
    wanted_at: datetime = field(init=False)
    busy: bool = False
    """Queued, or being asked."""
    failures: int = 0
    _conditions: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.wanted_at = self.due

    def is_due(self, now: datetime) -> bool:
        return not self.busy and self.due <= now

    async def ask(self, web: Web, clock: Clock) -> list[Item]:
        page = await web.get(self.source.address(clock.now()), self._conditions)
        if page.status == 304:
            return []
        if page.status != 200:
            raise Unanswered(f"HTTP {page.status}")
        kind = page.headers.get("content-type", "")
        items = await asyncio.to_thread(
            read_response, page.body, clock.now(), page.url, kind, self.source.publisher
        )
        given = {ask: page.headers.get(name, "") for name, ask in _VALIDATORS.items()}
        self._conditions = {ask: value for ask, value in given.items() if value and value.isascii()}
        return items

    def succeeded(self, now: datetime) -> None:
        self.failures, self.due = 0, now + self.source.every

    def failed(self, now: datetime) -> None:
        """It is never given up on. Nor is the next request conditional: items may be lost."""
        self.due = now + min(FIRST_RETRY * 2 ** min(self.failures, 10), LONGEST_RETRY)
        self.failures += 1
        self._conditions = {}
