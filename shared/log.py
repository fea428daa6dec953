"""The JetStream stream that is the only record."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

import nats.errors
from nats.js import JetStreamContext, api
from nats.js.errors import APIError, NoStreamResponseError, NotFoundError
from pydantic import ValidationError

from shared.entry import AGENT_PREFIX, LOG_SUBJECTS, Entry
from shared.errors import NightdeskError, causes

STREAM = "NIGHTDESK_LOG"
_WRONG_LAST_SEQUENCE = (10071, 10164)
_APPEND_TRIES = 4
_ONE_BY_ONE = 8


class Conflict(Exception):
    """Someone else appended first."""


class Unreadable(NightdeskError):
    def __init__(self, record: "Record", cause: str) -> None:
        super().__init__(f"Message {record.position} on {record.subject} is unreadable: {cause}")
        self.record = record


class Record(NamedTuple):
    position: int
    """The sequence number in the whole stream."""
    subject: str
    raw: bytes

    def entry(self) -> Entry:
        try:
            return Entry.model_validate_json(self.raw)
        except ValidationError as error:
            raise Unreadable(self, causes(error)[:300]) from None


def stream_config(replicas: int) -> api.StreamConfig:
    return api.StreamConfig(
        name=STREAM,
        subjects=[LOG_SUBJECTS],
        storage=api.StorageType.FILE,
        num_replicas=replicas,
        deny_delete=True,
        deny_purge=True,
        duplicate_window=120,
    )


class Log:
    def __init__(self, jetstream: JetStreamContext) -> None:
        self._js = jetstream

    async def append(self, subject: str, raw: bytes, after: int) -> int:
        """Stores `raw` if the subject's last position is still `after`; returns its position."""
        # A cluster can admit two writers on the sequence check alone. The derived id stops that,
        # and makes it safe to send again when an acknowledgement is lost.
        headers = {
            "Nats-Expected-Last-Subject-Sequence": str(after),
            "Nats-Msg-Id": f"{subject}@{after}",
        }
        for tries_left in reversed(range(_APPEND_TRIES)):
            try:
                ack = await self._js.publish(subject, raw, stream=STREAM, headers=dict(headers))
            except (nats.errors.TimeoutError, NoStreamResponseError):
                if not tries_left:
                    raise
                await asyncio.sleep(0.5)
                continue
            except APIError as error:
                if error.err_code not in _WRONG_LAST_SEQUENCE:
                    raise
            else:
                if not ack.duplicate:
                    return ack.seq
            break
        stored = await self.next(subject, after)
        if stored and stored.raw == raw:
            return stored.position
        raise Conflict(subject)

    async def next(self, subject: str, after: int) -> Record | None:
        """Asks the stream's leader, so the answer is never a follower's stale one."""
        try:
            return _record(await self._js.get_msg(STREAM, after + 1, subject, next=True))
        except NotFoundError as error:
            return _absent(error)

    async def last(self, subject: str = LOG_SUBJECTS) -> Record | None:
        try:
            return _record(await self._js.get_last_msg(STREAM, subject))
        except NotFoundError as error:
            return _absent(error)

    async def stopped_at(self) -> datetime | None:
        """When an agent last did anything. The operator may have written by another clock."""
        last = await self.last(f"{AGENT_PREFIX}*")
        return last.entry().at if last else None

    async def head(self) -> int:
        return (await self._js.stream_info(STREAM)).state.last_seq

    async def subjects(self, prefix: str) -> list[str]:
        info = await self._js.stream_info(STREAM, subjects_filter=f"{prefix}>")
        return sorted(info.state.subjects or ())

    async def replay(
        self, after: int = 0, subject: str = LOG_SUBJECTS, batch: int = 500
    ) -> AsyncIterator[list[Record]]:
        """Everything after a position, in order and without gaps, up to the present head."""
        head = None
        while head is None or after < head.position:
            # The usual caller is a few messages behind, and a consumer costs more than that saves.
            near: list[Record] = []
            while len(near) < _ONE_BY_ONE and (record := await self.next(subject, after)):
                near.append(record)
                after = record.position
            if near:
                yield near
            if len(near) < _ONE_BY_ONE:
                return
            # A cluster may put the consumer on a node that lags or is lost. The leader's word on
            # where the head is says whether to go round again.
            head = head or await self.last(subject)
            with suppress(nats.errors.Error):
                async for records in read_stream(self._js, STREAM, subject, after, batch):
                    after = records[-1].position
                    yield records


async def read_stream(
    jetstream: JetStreamContext, stream: str, subject: str, after: int = 0, batch: int = 500
) -> AsyncIterator[list[Record]]:
    """Reads any stream in bulk. Raises TimeoutError rather than skip a message lost in transit."""
    config = api.ConsumerConfig(
        deliver_policy=api.DeliverPolicy.BY_START_SEQUENCE,
        opt_start_seq=after + 1,
        filter_subject=subject,
        ack_policy=api.AckPolicy.NONE,
        inactive_threshold=300,
        mem_storage=True,
        num_replicas=1,
    )
    info = await jetstream.add_consumer(stream, config)
    reader = await jetstream.pull_subscribe_bind(info.name, stream)
    pending, delivered = info.num_pending or 0, 0
    try:
        while pending:
            messages = await reader.fetch(min(batch, pending))
            delivered += len(messages)
            latest = messages[-1].metadata
            if latest.sequence.consumer != delivered:
                raise nats.errors.TimeoutError
            pending = latest.num_pending
            yield [Record(m.metadata.sequence.stream, m.subject, m.data) for m in messages]
    finally:
        with suppress(nats.errors.Error):
            await reader.unsubscribe()
            await jetstream.delete_consumer(stream, info.name)


def _record(message: api.RawStreamMsg) -> Record:
    return Record(message.seq or 0, message.subject or "", message.data or b"")


def _absent(error: NotFoundError) -> Record | None:
    """A missing stream is also a 404, and must not pass for an empty subject."""
    if error.err_code != 10037:
        raise error
    return None
