"""Lets one instance of a service work while others stand by."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import nats.errors
import structlog
from nats.js.errors import KeyNotFoundError
from nats.js.kv import KeyValue

from shared.newsroom import Newsroom, bucket, heed_cancellation
from shared.runtime.ending import end

BUCKET = "nightdesk_leases"
TTL_SECONDS = 10.0
RETRY_SECONDS = 0.5
logger = structlog.get_logger()


class Lease:
    def __init__(self, room: Newsroom, name: str) -> None:
        self._room, self._name = room, name
        self._holder = secrets.token_hex(8).encode()

    async def while_held(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Waits for the lease, runs `work`, and cancels it and returns when the lease lapses."""
        jetstream, replicas = self._room.nats.jetstream(), self._room.settings.stream_replicas
        leases = await bucket(jetstream, BUCKET, replicas, ttl=TTL_SECONDS)
        while not (until := await self._claim(leases)):
            heed_cancellation()
            await asyncio.sleep(RETRY_SECONDS)
        try:
            async with asyncio.TaskGroup() as tasks:
                working = tasks.create_task(work())
                await self._renew(leases, until)
                logger.warning("lease lost")
                await end([working])
        finally:
            # Handing back spares the next start a wait for the key to expire.
            with suppress(nats.errors.Error, TimeoutError):
                await asyncio.wait_for(self._hand_back(leases), 1)

    async def _renew(self, leases: KeyValue, until: float) -> None:
        """Outlasts an election in NATS, but never the key, even if this process was paused."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(until) as held:
                while True:
                    heed_cancellation()
                    await asyncio.sleep(TTL_SECONDS / 5)
                    while not (renewed := await self._claim(leases)):
                        heed_cancellation()
                        await asyncio.sleep(RETRY_SECONDS)
                    held.reschedule(renewed)

    async def _claim(self, leases: KeyValue) -> float | None:
        """Takes or renews it. Returns the loop's time at which it will lapse."""
        began = asyncio.get_running_loop().time()
        with suppress(nats.errors.Error, TimeoutError):
            async with asyncio.timeout(TTL_SECONDS / 5):
                try:
                    entry = await leases.get(self._name)
                except KeyNotFoundError:
                    await leases.create(self._name, self._holder)
                else:
                    if entry.value != self._holder:
                        return None
                    await leases.update(self._name, self._holder, entry.revision)
            return began + TTL_SECONDS
        return None

    async def _hand_back(self, leases: KeyValue) -> None:
        entry = await leases.get(self._name)
        if entry.value == self._holder:
            await leases.delete(self._name, last=entry.revision)
