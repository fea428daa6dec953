"""Lets one instance of a service work while others stand by."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

import nats.errors
import structlog
from nats.js.kv import KeyValue

from shared.newsroom import Newsroom, bucket, heed_cancellation

BUCKET = "nightdesk_leases"
TTL_SECONDS = 10
logger = structlog.get_logger()


class Lease:
    def __init__(self, room: Newsroom, name: str) -> None:
        self._room, self._name = room, name
        self._holder = secrets.token_hex(8).encode()

    async def whenever_held(self, work: Callable[[], Awaitable[None]]) -> None:
        """Runs `work` while the lease is held, cancels it when that lapses, and stands by again."""
        jetstream, replicas = self._room.nats.jetstream(), self._room.settings.stream_replicas
        leases = await bucket(jetstream, BUCKET, replicas, ttl=TTL_SECONDS)
        while True:
            revision = await self._acquire(leases)
            async with asyncio.TaskGroup() as tasks:
                working = tasks.create_task(_awaited(work))
                await self._renew(leases, revision)
                logger.warning("lease lost", service=self._name)
                working.cancel()

    async def _acquire(self, leases: KeyValue) -> int:
        while True:
            heed_cancellation()
            with suppress(nats.errors.Error):
                return await leases.create(self._name, self._holder)
            await asyncio.sleep(0.5)

    async def _renew(self, leases: KeyValue, revision: int) -> None:
        try:
            while True:
                heed_cancellation()
                await asyncio.sleep(TTL_SECONDS / 4)
                revision = await leases.update(self._name, self._holder, last=revision)
        except nats.errors.Error:
            return
        except asyncio.CancelledError:
            # Handing back spares the next start a wait for the key to expire.
            with suppress(nats.errors.Error, TimeoutError):
                await asyncio.wait_for(leases.delete(self._name, last=revision), 1)
            raise


async def _awaited(work: Callable[[], Awaitable[None]]) -> None:
    await work()
