"""Keeps a service on duty: started, stepping, answering the roll call, and started again."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

import structlog

from shared.errors import NightdeskError
from shared.newsroom import Newsroom, heed_cancellation
from shared.runtime.faults import cause_of, first_of, pause_after
from shared.runtime.lease import Lease
from shared.runtime.roll_call import ROUND, Duty
from shared.runtime.service import Service
from shared.runtime.shift import Shift
from shared.runtime.wakeups import keep_listening

__all__ = ["ROUND", "on_duty", "run"]
logger = structlog.get_logger()


@asynccontextmanager
async def on_duty(room: Newsroom, service: Service) -> AsyncIterator[None]:
    """A started service. The caller drives its steps."""
    await service.start()
    try:
        yield
    finally:
        await service.stop()


async def run(room: Newsroom, service: Service, duty: Duty) -> None:
    """Until cancelled, or until a fault that only the operator can mend."""
    with structlog.contextvars.bound_contextvars(service=service.name):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(duty.keep_answering(room))
            await _keep_working(room, service, duty)


async def _keep_working(room: Newsroom, service: Service, duty: Duty) -> None:
    for failures in count(1):
        try:
            # In a task of its own, as a task group that fails can leave its task marked cancelled.
            await asyncio.create_task(_take_turns(room, service, duty))
        except Exception as error:
            heed_cancellation()
            if isinstance(first_of(error), NightdeskError):
                raise
            duty.become("failing", cause_of(error))
            logger.warning("service ended; starting it again", cause=cause_of(error))
            await asyncio.sleep(pause_after(error, min(failures, 6)))


async def _take_turns(room: Newsroom, service: Service, duty: Duty) -> None:
    if not service.exclusive:
        return await _work(room, service, duty, room.settings.grace_seconds)
    lease = Lease(room, service.name)
    while True:
        duty.become("standby")
        # No grace: once the lease has lapsed, another may already be at work.
        await lease.while_held(lambda: _work(room, service, duty, 0))


async def _work(room: Newsroom, service: Service, duty: Duty, grace: float) -> None:
    duty.become("starting")
    shift = Shift(room, service, duty)
    async with on_duty(room, service), asyncio.TaskGroup() as tasks:
        tasks.create_task(keep_listening(room, service, shift))
        duty.become("working")
        await shift.run(grace)
