"""Times a wire's event stream: one listener catching up, then a crowd hearing a new dispatch."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

import httpx

from benchmarks.filler import dispatch
from benchmarks.serving import Server, spread
from nightdesk.projecting import projector_for
from shared.newsroom import connect
from shared.settings import Settings

CROWD = 500
IDLE_SECONDS = 3


async def _heard(lines: AsyncIterator[str], event: str) -> float:
    while await anext(lines) != f"event: {event}":
        pass
    return time.perf_counter()


async def listen(gateway: Server, settings: Settings, agent: str, filed: int) -> dict[str, object]:
    unlimited = httpx.Limits(max_connections=None)
    async with (
        httpx.AsyncClient(
            base_url=gateway.http.base_url, limits=unlimited, trust_env=False, timeout=60
        ) as http,
        connect(settings) as room,
        projector_for(room) as projector,
        AsyncExitStack() as streams,
    ):

        async def level(after: int) -> AsyncIterator[str]:
            request = http.stream("GET", f"/wire/{agent}/events?after={after}")
            lines = (await streams.enter_async_context(request)).raise_for_status().aiter_lines()
            await _heard(lines, "desk")
            return lines

        began = time.perf_counter()
        crowd = [await level(0)]
        catching_up = time.perf_counter() - began
        crowd += [await level(filed) for _ in range(CROWD - 1)]
        cpu = gateway.cpu_seconds()
        await asyncio.sleep(IDLE_SECONDS)
        idle = (gateway.cpu_seconds() - cpu) / IDLE_SECONDS
        await room.agent(agent).append("benchmark", dispatch(filed + 1))
        began = time.perf_counter()
        await projector.round()
        heard = await asyncio.gather(*(_heard(lines, "dispatch") for lines in crowd))
    return {
        "all_dispatches_ms": round(1000 * catching_up),
        "listeners": CROWD,
        "idle_cores": round(idle, 2),
        "new_dispatch": spread([at - began for at in heard]),
    }
