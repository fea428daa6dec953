"""Drives the services' own steps through simulated time, in place of subscribers and timers."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from nightdesk.premises import premises
from nightdesk.staff import hire
from shared.clock import Clock, SimulatedClock
from shared.newsroom import Newsroom, connect
from shared.runtime.runner import ROUND, on_duty
from shared.runtime.service import Service
from shared.settings import Settings

NEWSROOM_STAFF = ("discovery", "editor", "writer", "memory")


class Simulation:
    def __init__(self, room: Newsroom, clock: SimulatedClock, services: Sequence[Service]) -> None:
        self._room, self._clock, self._services = room, clock, services
        self._timers: dict[tuple[Service, str], datetime | None] = {}
        self._heard: dict[tuple[Service, str], int] = {}

    async def run_until(self, end: datetime) -> None:
        """Whatever was appended from outside since the last call is heard first."""
        agents = await self._room.agent_ids()
        for agent in agents:
            await self._room.agent(agent).read()
        while True:
            for service in self._services:
                await self._wake(service, ROUND, 0)
            for agent in agents:
                await self._settle(agent)
            soonest = min(filter(None, self._timers.values()), default=end)
            if self._clock.moment >= end:
                return
            self._clock.moment = max(min(soonest, end), self._clock.moment)

    async def _settle(self, agent: str) -> None:
        """Each entry wakes every service, as it would live, until none has anything to add."""
        journal, before = self._room.agent(agent), -1
        while journal.position != before:
            before = journal.position
            for service in self._services:
                await self._wake(service, agent, journal.position)

    async def _wake(self, service: Service, key: str, position: int) -> None:
        timer = self._timers.get((service, key))
        if self._heard.get((service, key)) != position or (timer and timer <= self._clock.moment):
            self._heard[service, key] = position
            self._timers[service, key] = await (service.step(key) if key else service.round())


@asynccontextmanager
async def simulation(room: Newsroom, clock: SimulatedClock) -> AsyncIterator[Simulation]:
    services = [hire(name, room) for name in NEWSROOM_STAFF]
    async with AsyncExitStack() as stack:
        for service in services:
            await stack.enter_async_context(on_duty(room, service))
        yield Simulation(room, clock, services)


@asynccontextmanager
async def scratch_newsroom(
    clock: Clock, archive: Path | None = None, data: Path | None = None
) -> AsyncIterator[Newsroom]:
    """Always on servers of its own: the environment may name a live wire's."""
    with TemporaryDirectory(prefix="nightdesk-") as scratch:
        own = {"nats_url": None, "redis_url": None, "archive": archive}
        settings = Settings.load(data=data or scratch).model_copy(update=own)
        async with premises(settings) as settings, connect(settings, clock) as room:
            yield room
