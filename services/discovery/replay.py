"""An archive as the only source: each item arrives as the clock passes its time."""

from datetime import datetime, timedelta

from services.discovery.archive import Archive
from services.discovery.health import Health
from services.discovery.intake import Intake
from services.discovery.supply import Supply
from shared.clock import Clock
from shared.report import FRESH_FOR

LOOK_EVERY = timedelta(minutes=5)
ENDED_AFTER = timedelta(hours=6)


class Replay(Supply):
    def __init__(self, archive: Archive, intake: Intake, health: Health, clock: Clock) -> None:
        self._archive, self._intake, self._clock = archive, intake, clock
        self._health = health
        self._until = clock.now() - max(FRESH_FOR.values())

    async def round(self) -> datetime | None:
        now = self._clock.now()
        self._health.answered(
            "archive", await self._intake.take(self._archive.between(self._until, now))
        )
        self._until, self.ready = now, True
        await self._health.post(self.down())
        following = self._archive.next_after(now)
        return following and max(following, now + LOOK_EVERY)

    async def look_again(self, url: str) -> str | None:
        return self._archive.latest_text(url, self._clock.now())

    def down(self) -> str | None:
        more = self._archive.next_after(self._clock.now() - ENDED_AFTER)
        return None if more else "The archive has ended."
