"""One subject of the log, folded into state, and the only way to append to it."""

import asyncio
import secrets
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import Generic, TypeVar

import nats.errors
from nats.js.kv import KeyValue
from pydantic import BaseModel, ConfigDict

from shared.clock import Clock
from shared.entry import Entry, digest
from shared.events import Event
from shared.log import Conflict, Log, Record
from shared.runtime.chronicle import chronicle

SNAPSHOT_EVERY = 100


class Fold(BaseModel):
    """State that needs nothing but the entries: no network, model, clock or randomness."""

    model_config = ConfigDict(defer_build=True)

    seq: int = 0
    at: datetime | None = None

    def apply(self, entry: Entry) -> None:
        self.seq, self.at = entry.seq, entry.at
        for event in entry.events:
            self.on(event, entry)

    def on(self, event: Event, entry: Entry) -> None:
        raise NotImplementedError


S = TypeVar("S", bound=Fold)


@cache
def _shape(kind: type[Fold]) -> str:
    """Names a fold's fields, so that a snapshot of an older shape is never looked up."""
    return digest(repr(kind.model_json_schema()).encode())[:12]


class Journal(Generic[S]):
    def __init__(
        self, log: Log, snapshots: KeyValue, clock: Clock, subject: str, kind: type[S]
    ) -> None:
        self.subject = subject
        self.state = kind()
        self.position = 0
        self._digest = ""
        self._snapshot_seq = 0
        self._log, self._snapshots, self._clock = log, snapshots, clock
        self._lock = asyncio.Lock()
        self._writer = secrets.token_hex(4)

    async def read(self) -> S:
        """The state at the head of the log. It is shared and moves on: never change it."""
        async with self._lock:
            await self._catch_up()
        return self.state

    async def decide(
        self, cause: str, rule: Callable[[S, datetime], Sequence[Event]]
    ) -> Entry | None:
        """Appends what `rule` returns as one entry. On conflict it runs again on the new state."""
        async with self._lock:
            while True:
                await self._catch_up()
                now = self._now()
                events = rule(self.state, now)
                if not events:
                    return None
                entry = Entry(
                    subject=self.subject,
                    seq=self.state.seq + 1,
                    at=now,
                    cause=cause,
                    by=self._writer,
                    prev=self._digest,
                    events=tuple(events),
                )
                raw = entry.model_dump_json().encode()
                try:
                    position = await self._log.append(self.subject, raw, self.position)
                except Conflict:
                    continue
                self._fold(Record(position, self.subject, raw), entry)
                chronicle(entry)
                await self._save_snapshot()
                return entry

    async def append(self, cause: str, *events: Event) -> Entry | None:
        """For a fact that holds whatever the state."""
        return await self.decide(cause, lambda _state, _now: events)

    def _now(self) -> datetime:
        """To the millisecond, as the feed shows it, and never before the previous entry."""
        now = self._clock.now()
        now = now.replace(microsecond=now.microsecond // 1000 * 1000)
        return max(now, self.state.at or now)

    def _fold(self, record: Record, entry: Entry) -> None:
        self.state.apply(entry)
        self.position, self._digest = record.position, digest(record.raw)

    async def _catch_up(self) -> None:
        if not self.position:
            await self._load_snapshot()
        async for records in self._log.replay(self.position, self.subject):
            for record in records:
                self._fold(record, record.entry())

    @property
    def snapshot_key(self) -> str:
        return f"{self.subject}.{_shape(type(self.state))}"

    async def _save_snapshot(self) -> None:
        if self.state.seq - self._snapshot_seq < SNAPSHOT_EVERY:
            return
        self._snapshot_seq = self.state.seq
        text = f"{self.position} {self._digest} {self.state.model_dump_json()}"
        # A snapshot only saves time, so failing to store one must not fail the decision.
        with suppress(nats.errors.Error):
            await self._snapshots.put(self.snapshot_key, zlib.compress(text.encode(), 1))

    async def _load_snapshot(self) -> None:
        with suppress(nats.errors.Error, zlib.error, ValueError):
            stored = await self._snapshots.get(self.snapshot_key)
            position, last, state = zlib.decompress(stored.value or b"").split(b" ", 2)
            record = await self._log.next(self.subject, int(position) - 1)
            if record and digest(record.raw) == last.decode():
                self.state = type(self.state).model_validate_json(state)
                self.position, self._digest = record.position, last.decode()
                self._snapshot_seq = self.state.seq
