"""A service that starts before its servers waits for them, saying why, and does not crash."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import structlog

from shared.errors import NightdeskError
from shared.newsroom import Newsroom, connect, heed_cancellation, nats_servers
from shared.runtime.faults import OUTAGES, cause_of
from shared.settings import Settings

RETRY_SECONDS = 1
logger = structlog.get_logger()


@asynccontextmanager
async def once_connected(settings: Settings, *, opens_log: bool = False) -> AsyncIterator[Newsroom]:
    """With `opens_log`, it also marks the log as live or made from an archive, or refuses it."""
    nats_servers(settings)
    while True:
        async with AsyncExitStack() as stack:
            room = None
            try:
                room = await stack.enter_async_context(connect(settings))
                if opens_log:
                    await room.require_origin("archive" if settings.archive else "live")
            except (*OUTAGES, NightdeskError) as error:
                if room and isinstance(error, NightdeskError):
                    raise
                logger.warning("waiting for NATS", cause=cause_of(error))
            else:
                heed_cancellation()
                yield room
                return
        heed_cancellation()
        await asyncio.sleep(RETRY_SECONDS)
