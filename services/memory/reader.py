"""Keeps one agent's shelf level with its log, starting from a snapshot where there is one."""

import asyncio
from contextlib import suppress

import msgspec
import nats.errors
from nats.js.object_store import OBJ_CHUNKS_PRE_TEMPLATE, OBJ_STREAM_TEMPLATE, ObjectStore

from services.memory.design import DEFAULT
from services.memory.index import Card
from services.memory.records import records_of
from services.memory.shelf import Shelf
from shared.embeddings import Embedder
from shared.entry import AGENT_PREFIX, digest
from shared.events.editor import CharterWritten
from shared.events.lifecycle import AgentDeleted, CharterAmended
from shared.log import Record, read_stream
from shared.newsroom import Newsroom
from shared.recall import Question, Recollection

FORMAT = 1
"""Raise it when the same log would give other cards."""
SNAPSHOT_EVERY = 200
NO_SUCH_AGENT = Recollection(abstained="There is no such agent.")


class Snapshot(msgspec.Struct):
    made_by: str
    position: int
    digest: str
    beliefs: tuple[str, ...]
    cards: list[tuple[str, Card]]


class Reader:
    def __init__(self, room: Newsroom, agent: str, model: Embedder, saved: ObjectStore) -> None:
        self.shelf = Shelf(agent, DEFAULT, model.vector)
        self._room, self._subject, self._saved = room, AGENT_PREFIX + agent, saved
        self._made_by = f"{FORMAT} {model.model}"
        self._last: Record | None = None
        self._unsaved = 0
        self._deleted = False
        self._lock = asyncio.Lock()

    async def answer(self, question: Question) -> Recollection:
        """From the head of the log, so every replica gives the same answer."""
        async with self._lock:
            await self._catch_up()
            if self._deleted:
                return NO_SUCH_AGENT
            return await asyncio.to_thread(self.shelf.recall, question, self._room.clock.now())

    async def _catch_up(self) -> None:
        if not self._last:
            await self._restore()
        after = self._last.position if self._last else 0
        async for batch in self._room.log.replay(after, self._subject):
            await asyncio.to_thread(self._read, batch)
        if self._last and self._unsaved >= SNAPSHOT_EVERY and not self._deleted:
            await self._save(self._last)

    def _read(self, batch: list[Record]) -> None:
        for stored in batch:
            entry = stored.entry()
            for event in entry.events:
                self._deleted |= isinstance(event, AgentDeleted)
                if isinstance(event, CharterWritten | CharterAmended):
                    self.shelf.beliefs = event.charter.positions
            records = records_of(entry)
            self.shelf.remember(records)
            # Embedding a record takes as long as reading dozens of entries.
            self._last, self._unsaved = stored, self._unsaved + 1 + 5 * len(records)

    async def _save(self, last: Record) -> None:
        self._unsaved = 0
        snapshot = Snapshot(
            self._made_by, last.position, digest(last.raw), self.shelf.beliefs, self.shelf.cards
        )
        # A snapshot only saves time, so failing to store one must not fail the answer.
        with suppress(nats.errors.Error):
            await self._saved.put(self._subject, msgspec.msgpack.encode(snapshot))

    async def _restore(self) -> None:
        with suppress(nats.errors.Error, msgspec.DecodeError, TimeoutError):
            snapshot = msgspec.msgpack.decode(await self._fetch(), type=Snapshot)
            last = await self._room.log.next(self._subject, snapshot.position - 1)
            if last and (digest(last.raw), self._made_by) == (snapshot.digest, snapshot.made_by):
                await asyncio.to_thread(self.shelf.restore, snapshot.cards)
                self._last, self.shelf.beliefs = last, snapshot.beliefs

    async def _fetch(self) -> bytes:
        """Not the store's `get`, which answers flow control on a timer, and so mostly waits.

        If another replica replaces the snapshot midway, this times out or is too short to decode.
        """
        info = await self._saved.get_info(self._subject)
        batches = read_stream(
            self._room.nats.jetstream(),
            OBJ_STREAM_TEMPLATE.format(bucket=info.bucket),
            OBJ_CHUNKS_PRE_TEMPLATE.format(bucket=info.bucket, obj=info.nuid),
            batch=20,
        )
        return b"".join([chunk.raw async for batch in batches for chunk in batch])
