"""One service's queue. An agent is in it once at most, and never in two workers' hands."""

import asyncio
from contextlib import suppress

import structlog

from shared.entry import OPERATOR_SUBJECT, agent_of
from shared.errors import NightdeskError
from shared.newsroom import Newsroom, heed_cancellation
from shared.runtime import metrics
from shared.runtime.faults import OUTAGES, cause_of, pause_after
from shared.runtime.roll_call import ROUND, Duty
from shared.runtime.service import Service

SWEEP_SECONDS = 30
STEP_SECONDS = 1800
"""Far beyond the slowest model, so only a step that hangs is cut short."""
WORKERS = 16
logger = structlog.get_logger()


class Shift:
    def __init__(self, room: Newsroom, service: Service, duty: Duty) -> None:
        self._room, self._service, self._duty = room, service, duty
        self._queue: asyncio.Queue[str] = asyncio.Queue()
        self._due: set[str] = set()
        self._busy: dict[str, asyncio.Task[float | None]] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._sweep_now = asyncio.Event()
        metrics.QUEUED.labels(service.name).set_function(self._queue.qsize)

    def heard(self, subject: str) -> None:
        if not self._service.per_agent:
            self.wake(ROUND)
        elif agent := agent_of(subject):
            self.wake(agent)
        elif subject == OPERATOR_SUBJECT:
            self.sweep()

    def sweep(self) -> None:
        self._sweep_now.set()

    def wake(self, key: str) -> None:
        """Parked work waits out its pause: a step that appends and then fails wakes itself."""
        if key not in self._duty.parked:
            self._enqueue(key)

    async def run(self, grace: float) -> None:
        """Once cancelled it begins nothing, and gives the steps in hand `grace` seconds."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._sweep())
                for _ in range(WORKERS):
                    tasks.create_task(self._work())
        finally:
            for timer in self._timers.values():
                timer.cancel()
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.gather(*self._busy.values()), grace)
            self._duty.parked.clear()

    def _enqueue(self, key: str) -> None:
        if key not in self._due:
            self._due.add(key)
            if key not in self._busy:
                self._queue.put_nowait(key)

    async def _sweep(self) -> None:
        """Covers for lost messages, and for timers that died with another replica."""
        while True:
            self._sweep_now.clear()
            self.wake(ROUND)
            wait: float = SWEEP_SECONDS
            try:
                for agent in await self._room.agent_ids() if self._service.per_agent else ():
                    self.wake(agent)
            except OUTAGES as error:
                logger.warning("sweep failed", cause=cause_of(error))
                wait = pause_after(error, 3)
            heed_cancellation()
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._sweep_now.wait()

    async def _work(self) -> None:
        while True:
            key = await self._queue.get()
            self._due.discard(key)
            self._busy[key] = asyncio.create_task(self._attempt(key))
            wait = await asyncio.shield(self._busy[key])
            del self._busy[key]
            if timer := self._timers.pop(key, None):
                timer.cancel()
            if key in self._duty.parked:
                self._due.discard(key)
            if key in self._due:
                self._queue.put_nowait(key)
            elif wait is not None:
                self._timers[key] = asyncio.get_running_loop().call_later(wait, self._enqueue, key)

    async def _attempt(self, key: str) -> float | None:
        """Returns the seconds until the next call. One agent's fault never reaches another."""
        service = self._service
        structlog.contextvars.bind_contextvars(agent=key or None)
        try:
            with metrics.STEPS.labels(service.name).time():
                async with asyncio.timeout(STEP_SECONDS):
                    again = await (service.step(key) if key else service.round())
        except Exception as error:
            metrics.FAILURES.labels(service.name).inc()
            failures = self._duty.park(key, cause_of(error))
            # A fault that nobody foresaw gets its traceback, once.
            foreseen = failures > 1 or isinstance(error, (*OUTAGES, NightdeskError))
            logger.warning(
                "step failed", cause=cause_of(error), failures=failures, exc_info=not foreseen
            )
            return pause_after(error, failures)
        self._duty.release(key)
        return None if again is None else max(self._room.clock.seconds_until(again), 0.02)
