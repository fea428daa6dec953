"""The FastStream subscriber by which a service hears the log grow, and the watch kept on it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import nats.errors
import structlog
from faststream import AckPolicy
from faststream.nats import JStream, NatsBroker, NatsMessage, PullSub
from nats.js.api import DeliverPolicy
from nats.js.errors import NotFoundError

from shared.entry import LOG_SUBJECTS
from shared.log import STREAM
from shared.newsroom import CONNECT_SECONDS, Newsroom, heed_cancellation, nats_servers
from shared.runtime import metrics
from shared.runtime.faults import OUTAGE_SECONDS, OUTAGES, cause_of
from shared.runtime.service import Service
from shared.runtime.shift import Shift

WATCH_SECONDS = 5
logger = structlog.get_logger()


def _broker_for(room: Newsroom) -> NatsBroker:
    return NatsBroker(
        nats_servers(room.settings),
        max_reconnect_attempts=-1,
        reconnect_time_wait=1,
        graceful_timeout=1,
        error_cb=_unremarked,
        logger=None,
    )


def subscribe(broker: NatsBroker, service: Service, heard: Callable[[str], None]) -> None:
    @broker.subscriber(
        LOG_SUBJECTS,
        stream=JStream(STREAM, declare=False),
        durable=service.name,
        pull_sub=PullSub(200, timeout=0.1, batch=True),
        deliver_policy=DeliverPolicy.NEW,
        # A message is only a wake-up call, so nothing is lost by acknowledging it unread.
        ack_policy=AckPolicy.ACK,
        headers_only=True,
        decoder=_unremarked,
        title=f"{service.name}:log",
        description="Wakes the service for each agent whose log has grown.",
    )
    async def wake(message: NatsMessage) -> None:
        for raw in message.raw_message:  # type: ignore[attr-defined]
            heard(raw.subject)


@asynccontextmanager
async def _started(broker: NatsBroker) -> AsyncIterator[None]:
    """Left to itself, a broker waits for ever to start or stop while NATS is away."""
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            await broker.start()
        heed_cancellation()
        yield
    finally:
        with suppress(*OUTAGES):
            await asyncio.wait_for(broker.stop(), 1.5)


async def keep_listening(room: Newsroom, service: Service, shift: Shift) -> None:
    """The shift's own timers carry on while a subscriber is being replaced."""
    while True:
        broker = _broker_for(room)
        subscribe(broker, service, shift.heard)
        try:
            async with _started(broker):
                shift.sweep()
                cause = await _until_deaf(room, service.name)
        except OUTAGES as error:
            cause = cause_of(error)
            await asyncio.sleep(OUTAGE_SECONDS)
        heed_cancellation()
        metrics.RESUBSCRIBED.labels(service.name).inc()
        logger.warning("subscribing again", cause=cause)


async def _until_deaf(room: Newsroom, durable: str) -> str:
    """A subscriber that has stalled still answers pings, so the server is asked instead."""
    stuck_at = None
    while True:
        heed_cancellation()
        await asyncio.sleep(WATCH_SECONDS)
        try:
            info = await room.nats.jetstream().consumer_info(STREAM, durable)
        except NotFoundError:
            return "its consumer is gone"
        except nats.errors.Error:
            continue
        if stuck_at and stuck_at == info.delivered:
            return "messages were waiting and none was fetched"
        stuck_at = info.delivered if info.num_pending else None


async def _unremarked(_message_or_fault: object) -> None:
    return None
