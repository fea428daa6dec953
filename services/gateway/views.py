"""Reads the read models, and only once they are level with the log."""

import asyncio
from datetime import datetime
from time import monotonic
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import Json

from services.gateway.refusals import catching_up, unknown_agent
from services.gateway.store import CHECKPOINT, Command, Mark, Store
from shared.charter import Charter, Persona
from shared.entry import AGENT_PREFIX, LOG_SUBJECTS
from shared.events.lifecycle import Trigger
from shared.frozen import Frozen
from shared.log import Log
from shared.newsroom import is_agent_id

PATIENCE_SECONDS = 1.5
_ONE_A_POST = ("posts", "dispatches", "cards", "terms")
E = TypeVar("E")


class Stamped(Frozen, Generic[E]):
    """One item of a list of events."""

    at: datetime
    event: E


class Row(Frozen):
    """An agent, without its lists."""

    id: str
    persona: Json[Persona]
    created_at: datetime
    mark: str
    """Of its last entry, like `seq` and `at`."""
    seq: int
    at: datetime
    set_aside: bool = False
    """Some entry of its could not be read."""
    requested: Trigger | None = None
    paused: bool = False
    deleted: bool = False
    charter: Json[Charter] | None = None
    charter_author: str | None = None
    published: int = 0
    spiked: int = 0
    ticks: int = 0
    """Cycles. A run is one entry in the wire log, which may stand for several."""
    runs: int = 0
    last_post_at: datetime | None = None
    last_tick_at: datetime | None = None


class Line(NamedTuple):
    """An agent in the roll of them all."""

    id: str
    created_at: str
    last_post_at: str
    published: int
    paused: bool


def latest(name: str, agent_id: str, count: int | None = None) -> Command:
    """Asks for the end of one of an agent's lists, or all of it. It comes oldest first."""
    return ("LRANGE", f"{name}:{agent_id}", str(-count if count else 0), "-1")


def fields(reply: list[bytes]) -> dict[str, str]:
    """Of an HGETALL. An empty one counts as absent."""
    words = iter(word.decode() for word in reply)
    return {name: value for name, value in zip(words, words, strict=True) if value}


class Views:
    def __init__(self, log: Log, store: Store) -> None:
        self._log, self.store = log, store

    async def agent(self, agent_id: str, *commands: Command) -> tuple[Row, list[Any]]:
        """The agent and the replies to `commands`, as of one instant; or a 404 or a 503."""
        if not is_agent_id(agent_id):
            raise unknown_agent()
        key = f"agent:{agent_id}"
        level = await self._level(AGENT_PREFIX + agent_id, ("HGET", key, "mark"))
        if not level.position:
            raise unknown_agent()
        lengths = (("LLEN", f"{name}:{agent_id}") for name in _ONE_A_POST)
        stored, *replies = await self.store.read(("HGETALL", key), *lengths, *commands)
        row, counts = fields(stored), replies[: len(_ONE_A_POST)]
        whole = "persona" in row and set(counts) == {int(row.get("published", 0))}
        if not whole or Mark.parse(row["mark"]) < level:
            raise catching_up()
        if "deleted" in row:
            raise unknown_agent()
        return Row.model_validate({**row, "id": agent_id}), replies[len(counts) :]

    async def level(self) -> Mark:
        """Waits a moment for the projector to reach the head of the log; or a 503."""
        return await self._level(LOG_SUBJECTS, ("GET", CHECKPOINT))

    async def roll(self) -> list[Line]:
        """Every agent not deleted, oldest first, as far as the projector has come."""
        ids = [stored.decode() for stored in (await self.store.read(("SMEMBERS", "agents")))[0]]
        wanted = ("created_at", "last_post_at", "published", "paused")
        rows = await self.store.read(*(("HMGET", f"agent:{one}", *wanted) for one in ids))
        lines = (
            Line(one, created.decode(), (filed or b"").decode(), int(posts or 0), paused == b"1")
            for one, (created, filed, posts, paused) in zip(ids, rows, strict=True)
            if created
        )
        return sorted(lines, key=lambda line: (line.created_at, line.id))

    async def _level(self, subject: str, where: Command) -> Mark:
        if (last := await self._log.last(subject)) is None:
            return Mark()
        head, deadline = Mark.of(last), monotonic() + PATIENCE_SECONDS
        while True:
            mark = Mark.parse((await self.store.read(where))[0])
            if mark == head or (
                mark.position > head.position and await mark.is_in(self._log, subject)
            ):
                return mark
            if monotonic() > deadline:
                raise catching_up()
            await asyncio.sleep(0.01)
