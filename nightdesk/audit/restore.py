"""Puts an export's bytes into an empty log, in their order."""

import asyncio
from collections.abc import AsyncIterator, Callable

from nats.js import JetStreamContext
from nats.js.errors import APIError

from nightdesk.audit.sources import Exported, Served
from shared.entry import LOG_SUBJECTS
from shared.errors import NightdeskError
from shared.log import STREAM, Record
from shared.newsroom import Newsroom

BATCH, BATCH_BYTES = 256, 4 << 20
BATCH_SECONDS = 60
_OUT_OF_TURN = (10070, 10071, 10164)


async def restore(
    room: Newsroom, source: Exported, resume: bool, advance: Callable[[int], None]
) -> int:
    """Returns how many entries it appended. Wherever it is stopped, the log is a true start."""
    if not resume and await room.log.last():
        raise NightdeskError(
            "The log is not empty. Import into a new --data folder, or give --resume to finish "
            "an import that was interrupted."
        )
    wanted, head, appended = source.read(LOG_SUBJECTS), 0, 0
    async for held in Served(room.log).read(LOG_SUBJECTS):
        record = await anext(wanted, None)
        if not record or (record.subject, record.raw) != (held.subject, held.raw):
            raise NightdeskError(
                f"The log is not the start of this export: message {held.position} differs. "
                "Nothing was changed. Import into a new --data folder."
            )
        head = held.position
        advance(1)
    jetstream = room.nats.jetstream()
    async for batch in _batches(wanted):
        head = await append_all(jetstream, batch, head)
        appended += len(batch)
        advance(len(batch))
    return appended


async def _batches(records: AsyncIterator[Record]) -> AsyncIterator[list[Record]]:
    batch, size = [], 0
    async for record in records:
        batch.append(record)
        size += len(record.raw)
        if len(batch) == BATCH or size > BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


async def append_all(jetstream: JetStreamContext, records: list[Record], head: int) -> int:
    """Sends them without waiting for each, and returns the new head.

    Each is stored only straight after the one before it, so one refusal refuses all the rest.
    """
    after, acks = {"Nats-Expected-Last-Sequence": str(head)}, []
    for record in records:
        name = f"import@{record.position}"
        headers = after | {"Nats-Msg-Id": name}
        # Not `publish_async`, whose future never ends if the message is refused.
        acks.append(jetstream.publish(record.subject, record.raw, BATCH_SECONDS, STREAM, headers))
        after = {"Nats-Expected-Last-Msg-Id": name}
    try:
        stored = await asyncio.gather(*acks)
    except APIError as error:
        if error.err_code not in _OUT_OF_TURN:
            raise
        raise NightdeskError(
            "A running service wrote to the log during the import. Stop the wire, and import "
            "into a new log."
        ) from None
    return stored[-1].seq
