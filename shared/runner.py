"""Keeps services stepping: FastStream subscribers wake them, and so do timers."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import datetime

import structlog
from faststream import AckPolicy
from faststream.nats import JStream, NatsBroker, NatsMessage, PullSub
from nats.js.api import DeliverPolicy

from shared.entry import LOG_SUBJECTS, OPERATOR_SUBJECT, agent_of
from shared.lease import Lease
from shared.log import STREAM
from shared.newsroom import Newsroom, heed_cancellation, nats_servers
from shared.service import Responder, Service

SWEEP_SECONDS = 30
RETRY_SECONDS = 5
WORKERS = 16
ROUND = ""
"""Stands in the queue for the work that belongs to no one agent."""
logger = structlog.get_logger()


class Shift:
    """One service's queue. An agent is in it once at most, and never in two workers' hands."""

    def __init__(self, room: Newsroom, service: Service) -> None:
        self._room, self._service = room, service
        self._queue: asyncio.Queue[str] = asyncio.Queue()
        self._due: set[str] = set()
        self._busy: set[str] = set()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._sweep_now = asyncio.Event()

    def heard(self, subject: str) -> None:
        if not self._service.per_agent:
            self.wake(ROUND)
        elif agent := agent_of(subject):
            self.wake(agent)
        elif subject == OPERATOR_SUBJECT:
            self._sweep_now.set()

    def wake(self, key: str) -> None:
        if key not in self._due:
            self._due.add(key)
            if key not in self._busy:
                self._queue.put_nowait(key)

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._sweep())
                for _ in range(WORKERS):
                    tasks.create_task(self._work())
        finally:
            for timer in self._timers.values():
                timer.cancel()

    async def _sweep(self) -> None:
        """Covers for lost messages, and for timers that died with another replica."""
        while True:
            heed_cancellation()
            self._sweep_now.clear()
            self.wake(ROUND)
            try:
                for agent in await self._room.agent_ids() if self._service.per_agent else ():
                    self.wake(agent)
            except Exception as error:
                logger.warning("sweep failed", service=self._service.name, cause=repr(error))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._sweep_now.wait(), SWEEP_SECONDS)

    async def _work(self) -> None:
        while True:
            heed_cancellation()
            key = await self._queue.get()
            self._due.discard(key)
            self._busy.add(key)
            wait = await self._attempt(key)
            self._busy.discard(key)
            if timer := self._timers.pop(key, None):
                timer.cancel()
            if key in self._due:
                self._queue.put_nowait(key)
            elif wait is not None:
                self._timers[key] = asyncio.get_running_loop().call_later(wait, self.wake, key)

    async def _attempt(self, key: str) -> float | None:
        """Returns the seconds until the next call. One agent's fault never reaches another."""
        service = self._service
        with structlog.contextvars.bound_contextvars(service=service.name, agent=key or None):
            try:
                again: datetime | None = await (service.step(key) if key else service.round())
            except Exception as error:
                logger.warning("step failed", cause=repr(error))
                return RETRY_SECONDS
        return None if again is None else max(self._room.clock.seconds_until(again), 0.02)


def broker_for(room: Newsroom) -> NatsBroker:
    return NatsBroker(
        nats_servers(room.settings),
        max_reconnect_attempts=-1,
        reconnect_time_wait=1,
        graceful_timeout=1,
        logger=None,
    )


def subscribe(broker: NatsBroker, name: str, shift: Shift) -> None:
    @broker.subscriber(
        LOG_SUBJECTS,
        stream=JStream(STREAM, declare=False),
        durable=name,
        pull_sub=PullSub(200, timeout=0.1, batch=True),
        deliver_policy=DeliverPolicy.NEW,
        # A message is only a wake-up call, so nothing is lost by acknowledging it unread.
        ack_policy=AckPolicy.ACK,
        decoder=_undecoded,
        title=f"{name}:log",
        description="Wakes the service for each agent whose log has grown.",
    )
    async def wake(message: NatsMessage) -> None:
        for raw in message.raw_message:  # type: ignore[attr-defined]
            shift.heard(raw.subject)


def answer(broker: NatsBroker, name: str, subject: str, responder: Responder) -> None:
    @broker.subscriber(subject, queue=name, decoder=_undecoded, title=f"{name}:{subject}")
    async def reply(message: NatsMessage) -> bytes:
        return await responder(message.body)


async def _undecoded(_message: object) -> None:
    return None


@asynccontextmanager
async def on_duty(
    room: Newsroom, service: Service, shift: Shift | None = None
) -> AsyncIterator[None]:
    """A started service that answers requests. Without a shift, the caller drives its steps."""
    broker = broker_for(room)
    for subject, responder in service.responders().items():
        answer(broker, service.name, subject, responder)
    if shift:
        subscribe(broker, service.name, shift)
    await service.start()
    try:
        await broker.start()
        heed_cancellation()
        yield
    finally:
        await broker.stop()
        await service.stop()


async def run(room: Newsroom, services: Sequence[Service]) -> None:
    """Until cancelled."""
    async with asyncio.TaskGroup() as tasks:
        for service in services:
            tasks.create_task(_run_one(room, service))


async def _run_one(room: Newsroom, service: Service) -> None:
    async def work() -> None:
        shift = Shift(room, service)
        async with on_duty(room, service, shift):
            await shift.run()

    await (Lease(room, service.name).whenever_held(work) if service.exclusive else work())
