"""The faults. Each does its harm, lasts a while and is mended; several may overlap."""

import asyncio
import random
import signal
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import nats.errors
from redis.asyncio import Redis
from redis.exceptions import RedisError

from benchmarks.faults.fleet import Fleet, Member
from benchmarks.faults.outside import Provider, Source
from shared.log import STREAM
from shared.newsroom import Newsroom
from shared.runtime.lease import TTL_SECONDS

KINDS = {
    "kill": 8,
    "pause": 4,
    "redis wipe": 2,
    "leader loss": 1,
    "model outage": 2,
    "source outage": 2,
}
"""How often each is drawn, once each has been drawn once."""
PAUSE_SECONDS = 3
"""Longer, on the run's fast clock, than any lease in the log."""


def schedule(dice: random.Random, count: int) -> list[str]:
    drawn = [*KINDS, *dice.choices(list(KINDS), list(KINDS.values()), k=count)][:count]
    dice.shuffle(drawn)
    return drawn


class Harm:
    def __init__(self, fleet: Fleet, room: Newsroom, source: Source, provider: Provider) -> None:
        self._fleet, self._room, self._source, self._provider = fleet, room, source, provider

    async def do(self, kind: str, dice: random.Random) -> str:
        """Returns what was harmed, once it is mended."""
        lasts = dice.uniform(0.2, 4)
        match kind:
            case "kill":
                return await self._to(dice.choice(self._fleet.members), _kill, lasts)
            case "pause":
                return await self._to(dice.choice(self._fleet.members), _pause, lasts)
            case "leader loss":
                return await self._to(await self._leader(), _kill, lasts + 2)
            case "redis wipe":
                await self._wipe()
                return "redis"
        service = self._source if kind == "source outage" else self._provider
        service.down = True
        await asyncio.sleep(2 * lasts)
        service.down = False
        return kind.split()[0]

    async def _to(
        self, member: Member, harm: Callable[[Member, float], Awaitable[None]], lasts: float
    ) -> str:
        # Three nodes promise to outlast the loss of one, so the next waits its turn.
        while any(other.harmed for other in self._bound_up_with(member)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        member.harmed = True
        await harm(member, lasts)
        member.harmed = False
        return member.name

    def _bound_up_with(self, member: Member) -> Sequence[Member]:
        nodes = [other for other in self._fleet.servers if other.kind == "nats"]
        return nodes if member in nodes else [member]

    async def _leader(self) -> Member:
        while True:
            with suppress(nats.errors.Error):
                cluster = (await self._room.nats.jetstream().stream_info(STREAM)).cluster
                for member in self._fleet.servers:
                    if cluster and member.name == cluster.leader and not member.harmed:
                        return member
            await asyncio.sleep(0.5)

    async def _wipe(self) -> None:
        while True:
            with suppress(RedisError):
                async with Redis.from_url(self._fleet.redis_url) as redis:
                    await redis.flushall()
                    return
            await asyncio.sleep(0.5)


async def _kill(member: Member, lasts: float) -> None:
    member.kill()
    await asyncio.sleep(lasts)
    member.start()
    await asyncio.sleep(2 if member.kind == "nats" else 0)  # to rejoin before the next is harmed


async def _pause(member: Member, lasts: float) -> None:
    member.signal(signal.SIGSTOP)
    await asyncio.sleep(lasts + (TTL_SECONDS if member.kind == "discovery" else PAUSE_SECONDS))
    member.signal(signal.SIGCONT)
