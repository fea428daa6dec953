"""Each agent's row in Redis, which spares a command folding every agent's log.

It is only a shortcut. An agent that has no row here, as when Redis is away, is read from the log.
"""

from contextlib import aclosing, suppress
from typing import Any, NamedTuple

from redis.exceptions import RedisError

from services.gateway.store import CHECKPOINT, Mark, Store
from services.gateway.views import Row
from shared.entry import AGENT_PREFIX, LOG_SUBJECTS, Entry
from shared.events import Event
from shared.events.discovery import CycleLogged
from shared.events.lifecycle import AgentDeleted, AgentPaused, AgentResumed, CycleRequested
from shared.journal import Journal
from shared.newsroom import Newsroom
from shared.state.agent import Agent

MOST_BEHIND = 10_000
_WANTED = tuple(name for name in Row.model_fields if name not in ("id", "charter"))
_FOLLOWED = (AgentPaused, AgentResumed, AgentDeleted, CycleRequested, CycleLogged)


class Rows(NamedTuple):
    reached: int
    """The position in the log that they stand at."""
    of: dict[str, Row]


async def stored_rows(room: Newsroom, ids: list[str]) -> Rows:
    """Those of this log, with nothing in them set aside. They may be a little behind."""
    if not (stored := await _stored(room, ids)):
        return Rows(0, {})
    reached = Mark.parse(stored[0])
    behind = await room.log.head() - reached.position
    if behind > MOST_BEHIND or not await reached.is_in(room.log, LOG_SUBJECTS):
        return Rows(0, {})
    rows = {}
    for one, values in zip(ids, stored[1:], strict=True):
        row = {name: value.decode() for name, value in zip(_WANTED, values, strict=True) if value}
        if "persona" in row and "set_aside" not in row:
            rows[one] = Row.model_validate(row | {"id": one})
    return Rows(reached.position, rows)


async def current_rows(room: Newsroom, ids: list[str]) -> dict[str, Row]:
    """Only those that take in the agent's whole log."""
    reached, rows = await stored_rows(room, ids)
    if rows:
        async for records in room.log.replay(reached, f"{AGENT_PREFIX}>"):
            for record in records:
                rows.pop(record.subject.removeprefix(AGENT_PREFIX), None)
    return rows


async def _stored(room: Newsroom, ids: list[str]) -> list[Any]:
    with suppress(RedisError):
        if room.settings.redis_url:
            async with aclosing(Store(room.settings)) as store:
                rows = (("HMGET", f"agent:{one}", *_WANTED) for one in ids)
                return await store.read(("GET", CHECKPOINT), *rows)
    return []


class _Glance(Agent):
    """Whether it works and has been asked for a cycle. It has no charter, desk or wire."""

    def on(self, event: Event, entry: Entry) -> None:
        if isinstance(event, _FOLLOWED):
            super().on(event, entry)


class FromRow(Journal[Agent]):
    """Catches up from a row, and not from a snapshot."""

    def __init__(self, room: Newsroom, row: Row) -> None:
        super().__init__(room.log, room.snapshots, room.clock, AGENT_PREFIX + row.id, Agent)
        self.position, self._digest = Mark.parse(row.mark)
        known = Agent.model_fields.keys() & row.model_fields_set
        self.state = _Glance(**{name: getattr(row, name) for name in known})

    async def _save_snapshot(self) -> None:
        """Others would take it for the whole state."""
