"""Each agent's row in Redis, which spares a command folding every agent's log.

It is only a shortcut. An agent that has no row here, as when Redis is away, is read from the log.
"""

from contextlib import aclosing, suppress
from typing import Any

from redis.exceptions import RedisError

from services.gateway.store import CHECKPOINT, Mark, Store
from services.gateway.views import Row
from shared.entry import AGENT_PREFIX, LOG_SUBJECTS, agent_of
from shared.journal import Journal
from shared.newsroom import Newsroom
from shared.state.agent import Agent

MOST_BEHIND = 10_000
_WANTED = tuple(name for name in Row.model_fields if name not in ("id", "charter"))


async def current_rows(room: Newsroom, ids: list[str]) -> dict[str, Row]:
    """Only those that take in the agent's whole log, with nothing in it set aside."""
    if not (stored := await _stored(room, ids)):
        return {}
    reached = Mark.parse(stored[0])
    behind = await room.log.head() - reached.position
    if behind > MOST_BEHIND or not await reached.is_in(room.log, LOG_SUBJECTS):
        return {}
    moved: set[str | None] = set()
    async for records in room.log.replay(reached.position, f"{AGENT_PREFIX}>"):
        moved.update(agent_of(record.subject) for record in records)
    rows = {}
    for one, values in zip(ids, stored[1:], strict=True):
        row = {name: value.decode() for name, value in zip(_WANTED, values, strict=True) if value}
        if "persona" in row and "set_aside" not in row and one not in moved:
            rows[one] = Row.model_validate(row | {"id": one})
    return rows


async def _stored(room: Newsroom, ids: list[str]) -> list[Any]:
    with suppress(RedisError):
        if room.settings.redis_url:
            async with aclosing(Store(room.settings)) as store:
                rows = (("HMGET", f"agent:{one}", *_WANTED) for one in ids)
                return await store.read(("GET", CHECKPOINT), *rows)
    return []


class FromRow(Journal[Agent]):
    """Starts from a row, not a snapshot, so its state has no charter, desk or wire."""

    def __init__(self, room: Newsroom, row: Row) -> None:
        super().__init__(room.log, room.snapshots, room.clock, AGENT_PREFIX + row.id, Agent)
        self.position, self._digest = Mark.parse(row.mark)
        known = Agent.model_fields.keys() & row.model_fields_set
        self.state = Agent(**{name: getattr(row, name) for name in known})

    async def _save_snapshot(self) -> None:
        """Others would take it for the whole state."""
