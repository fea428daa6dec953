"""Wires delivery: claim a post, send it, record what happened."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import structlog

from services.gateway.delivery.courier import send
from services.gateway.delivery.message import Message, message_for
from services.gateway.delivery.outbox import Outbox, next_look, next_move, outcome, owed, subject_of
from shared.entry import Entry
from shared.events.delivery import DeliveryEnabled, DeliveryStarted
from shared.journal import Journal
from shared.newsroom import Newsroom
from shared.runtime.service import Service

GRACE_SECONDS = 3
MOST_AT_ONCE = 256
logger = structlog.get_logger()


class Delivery(Service):
    name = "delivery"

    def __init__(self, room: Newsroom) -> None:
        self._room = room
        self._sending: set[asyncio.Task[None]] = set()
        # Its own, or a destination that hangs would hold the threads that embed the news.
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE, "delivery")

    async def stop(self) -> None:
        """A message that is sent and not recorded would be sent again."""
        if self._sending:
            await asyncio.wait(self._sending, timeout=GRACE_SECONDS)

    async def step(self, agent_id: str) -> datetime | None:
        """One post for each destination, so that the grant is read again before the next."""
        grants = (await self._room.operator.read()).destinations.values()
        turns = [self._turn(grant, agent_id) for grant in grants if grant.agent in (None, agent_id)]
        return min(filter(None, await asyncio.gather(*turns)), default=None)

    async def _turn(self, grant: DeliveryEnabled, agent_id: str) -> datetime | None:
        agent = await self._room.agent(agent_id).read()
        if not agent.working or not agent.persona:
            return None
        journal = self._room.journal(subject_of(grant, agent_id), Outbox)
        entry = await journal.decide(
            "delivery", lambda box, now: next_move(grant, owed(grant, agent, box), box, now)
        )
        if entry and isinstance(started := entry.events[0], DeliveryStarted):
            post = next(sent.post for sent in agent.wire.recent if sent.post.id == started.post)
            message = message_for(agent.persona, post)
            task = asyncio.create_task(self._send(grant, message, entry, journal))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)
            await asyncio.shield(task)
        return next_look(owed(grant, agent, journal.state), journal.state, self._room.clock.now())

    async def _send(
        self, grant: DeliveryEnabled, message: Message, claim: Entry, journal: Journal[Outbox]
    ) -> None:
        loop = asyncio.get_running_loop()
        fault = await loop.run_in_executor(self._threads, send, grant.variable, message)
        await journal.decide("delivery", lambda box, now: outcome(claim, fault, box, now))
        if fault:
            logger.warning("delivery failed", destination=grant.destination, cause=fault)
