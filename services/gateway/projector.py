"""Keeps the read models level with the log, resuming from the checkpoint stored beside them."""

import asyncio
from contextlib import aclosing, suppress

import structlog

from services.gateway.projection import project
from services.gateway.store import Mark, Store
from shared.entry import LOG_SUBJECTS
from shared.errors import NightdeskError
from shared.newsroom import Newsroom
from shared.runtime.ending import end
from shared.runtime.service import Service

WATCH_SECONDS = 1
logger = structlog.get_logger()


class Projector(Service):
    name = "projector"
    per_agent = False

    def __init__(self, room: Newsroom) -> None:
        self._log, self._store = room.log, Store(room.settings)
        self._lock = asyncio.Lock()
        self._watch: asyncio.Task[None] | None = None

    async def start(self) -> None:
        self._watch = asyncio.create_task(self._keep_watch())

    async def stop(self) -> None:
        if self._watch:
            await end([self._watch])
        await self._store.aclose()

    async def round(self) -> None:
        async with self._lock:
            while True:
                live = await self._store.live()
                mark = await self._store.checkpoint(live) if live else None
                if mark is None or not await mark.is_in(self._log, LOG_SUBJECTS):
                    if live:
                        logger.warning("Redis holds the read models of another log; replacing them")
                    await self._store.promote(await self._store.begin(), live)
                elif await self._advance(live, mark):
                    return

    async def rebuild(self) -> None:
        """Projects the whole log beside what readers see, then changes over in one step."""
        live, generation = await self._store.live(), await self._store.begin()
        built = await self._advance(generation, Mark())
        if not (built and await self._store.promote(generation, live)):
            raise NightdeskError("Redis was wiped or rebuilt during the rebuild. Run it again.")
        await self.round()

    async def _advance(self, generation: str, mark: Mark) -> bool:
        """False if another projector, or a wipe, moved the checkpoint."""
        async with aclosing(self._log.replay(mark.position)) as batches:  # type: ignore[type-var]
            async for records in batches:
                reached = Mark.of(records[-1])
                if not await self._store.write(generation, project(records), mark, reached):
                    return False
                mark = reached
        return True

    async def _keep_watch(self) -> None:
        """No entry announces a wiped Redis, and it happens in real time whatever the clock."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            # The runner's own rounds report a lasting fault.
            with suppress(Exception):
                await self.round()
