"""Checks that what is served, and what the services start from, equals a fresh fold of the log."""

from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from typing import Any

from redis.asyncio import Redis

from nightdesk.audit.export import Fault
from nightdesk.audit.sources import Served
from services.gateway.delivery.outbox import DELIVERY_PREFIX, Outbox
from services.gateway.projection import project
from services.gateway.store import CHECKPOINT, Mark, Store
from shared.entry import AGENT_PREFIX, BUDGET_PREFIX, OPERATOR_SUBJECT
from shared.errors import NightdeskError
from shared.journal import Fold, Journal
from shared.log import Log, Unreadable
from shared.models.budget import Budget
from shared.newsroom import Newsroom
from shared.state.agent import Agent
from shared.state.operator import Operator

_WHOLE = {
    b"string": ("GET",),
    b"hash": ("HGETALL",),
    b"list": ("LRANGE", 0, -1),
    b"set": ("SMEMBERS",),
    b"zset": ("ZRANGE", 0, -1, "WITHSCORES"),
}
_DIFFERS = "It differs from a fresh fold of the log. `nightdesk audit rebuild` mends it."


class _Fresh:
    """A generation of read models that no reader ever sees."""

    def __init__(self, log: Log, store: Store, generation: str) -> None:
        self._log, self._store, self._mark = log, store, Mark()
        self.generation = generation

    async def reach(self, mark: Mark) -> None:
        if mark.position <= self._mark.position:
            return
        async for records in self._log.replay(self._mark.position):
            if due := [record for record in records if record.position <= mark.position]:
                reached = Mark.of(due[-1])
                await self._store.write(self.generation, project(due), self._mark, reached)
                self._mark = reached


async def read_model_faults(room: Newsroom) -> AsyncIterator[Fault]:
    """Projects the log again beside the live read models, and compares them key by key."""
    async with (
        aclosing(Store(room.settings)) as store,
        Redis.from_url(room.settings.redis_url or "") as redis,
    ):
        live, fresh = await store.live(), _Fresh(room.log, store, await store.begin())
        try:
            await fresh.reach(await store.checkpoint(live) or Mark())
            names = await _names(redis, live) | await _names(redis, fresh.generation)
            for name in sorted(names - {CHECKPOINT}):
                # The wire may be running, so each key is compared as of its own instant.
                mark, served = await _value(redis, live, name)
                await fresh.reach(mark)
                if served != (await _value(redis, fresh.generation, name))[1]:
                    yield Fault(f"Redis {name}", _DIFFERS)
        finally:
            for name in await _names(redis, fresh.generation):
                await redis.unlink(fresh.generation + name)


async def _names(redis: Redis, generation: str) -> set[str]:
    keys = redis.scan_iter(f"{generation}*", 1000)
    return {key.decode().removeprefix(generation) async for key in keys}


async def _value(redis: Redis, generation: str, name: str) -> tuple[Mark, Any]:
    key = generation + name
    while True:
        kind: Any = await redis.type(key)
        command, *rest = _WHOLE.get(kind, ("EXISTS",))
        together = redis.pipeline()
        for words in (("GET", generation + CHECKPOINT), ("TYPE", key), (command, key, *rest)):
            together.execute_command(*words)
        mark, still, value = await together.execute()
        if mark is None:
            raise NightdeskError("Redis was wiped or rebuilt during the check. Run it again.")
        if still == kind:
            return Mark.parse(mark), value


async def snapshot_faults(room: Newsroom) -> AsyncIterator[Fault]:
    folds: dict[str, type[Fold]] = {OPERATOR_SUBJECT: Operator}
    folds |= dict.fromkeys(await room.log.subjects(AGENT_PREFIX), Agent)
    folds |= dict.fromkeys(await room.log.subjects(BUDGET_PREFIX), Budget)
    folds |= dict.fromkeys(await room.log.subjects(DELIVERY_PREFIX), Outbox)
    for subject, kind in folds.items():
        # A journal of its own, so that only one subject's state is in memory at a time.
        journal, fresh = Journal(room.log, room.snapshots, room.clock, subject, kind), kind()
        # The check of the chains has already named an unreadable message.
        with suppress(Unreadable):
            kept = await journal.read()
            async for record in Served(room.log).read(subject):
                if record.position <= journal.position:
                    fresh.apply(record.entry())
            if kept.model_dump() != fresh.model_dump():
                yield Fault(f"snapshot of {subject}", _DIFFERS)
