"""A service that does as a test tells it, under the real runner."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager

from shared.runtime import runner
from shared.runtime.roll_call import Duty
from shared.runtime.service import Service


class Clerk(Service):
    name = "editor"

    def __init__(self, work=None):
        self.steps, self.starts, self._work = Counter(), 0, work

    async def start(self):
        self.starts += 1

    async def step(self, agent_id):
        self.steps[agent_id] += 1
        if self._work:
            await self._work(agent_id)


@asynccontextmanager
async def running(room, service):
    duty = Duty(service.name)
    task = asyncio.create_task(runner.run(room, service, duty))
    try:
        yield duty
    finally:
        task.cancel()
        await asyncio.wait([task])


async def soon(check, seconds=20):
    async with asyncio.timeout(seconds):
        while True:
            result = check()
            if result := await result if asyncio.iscoroutine(result) else result:
                return result
            await asyncio.sleep(0.01)
