"""`python -m benchmarks.recall`: recall over NATS, a restart, and a rebuild from the log."""

import asyncio
import json
import sys
import time
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.memory.history import NOW, START, Story, stories
from nightdesk.premises import premises
from services.memory.library import BUCKET, Library
from services.memory.records import records_of
from services.memory.service import Memory
from shared.charter import Persona
from shared.clock import SimulatedClock
from shared.newsroom import Newsroom, connect
from shared.recall import Question, recall
from shared.runtime.runner import on_duty
from shared.settings import Settings

FIRMS_A_YEAR, FIRMS_A_WEEK = 455, 8
QUESTIONS, RESTARTS = 300, 5
_RESTART = """
import asyncio, sys
from nightdesk.commands.recall import recall
asyncio.run(recall(sys.argv[1], "a recall of vans", data=sys.argv[2]))
"""


async def main(data: Path) -> None:
    clock = SimulatedClock(START)
    async with premises(Settings(data=data)) as settings, connect(settings, clock) as room:
        told = list(stories("", FIRMS_A_YEAR, seed=1))
        year = await _filed(room, clock, told)
        week = await _filed(room, clock, list(stories("", FIRMS_A_WEEK, seed=1)))
        clock.moment = NOW + timedelta(days=1)
        asked = list(dict.fromkeys(probe.query for story in told for probe in story.probes))
        asked = asked[:QUESTIONS]
        library, began = await Library.of(room), time.perf_counter()
        await library.answer(year, Question(query="first"))
        rebuild = time.perf_counter() - began
        await library.answer(week, Question(query="first"))
        answers, waits = [], []
        async with on_duty(room, Memory(room)):
            await recall(room, year, "first")
            for query in asked:
                began = time.perf_counter()
                answers.append(await recall(room, year, query, 10))
                waits.append((time.perf_counter() - began) * 1000)
        # The service began from a snapshot, and this library from the log.
        rebuilt = [await library.answer(year, Question(query=query, limit=10)) for query in asked]
        saved = await room.nats.jetstream().object_store(BUCKET)
        summary = {
            "records": sum(len(records_of(entry)) for story in told for entry in story.entries),
            "answered": sum(bool(answer.memories) for answer in answers) / len(asked),
            "p50_ms": median(waits),
            "p95_ms": quantiles(waits, n=20)[-1],
            "rebuild_agrees": rebuilt == answers,
            "rebuild_seconds": rebuild,
            "snapshot_mb": ((await saved.get_info(room.agent(year).subject)).size or 0) / 1e6,
        }
        for name, agent in (("week", week), ("year", year)):
            summary[f"{name}_reload_ms"] = 1000 * await _reload(room, agent)
            summary[f"{name}_restart_seconds"] = await _restart(data, agent)
    print(json.dumps({k: round(v, 2) if isinstance(v, float) else v for k, v in summary.items()}))


async def _filed(room: Newsroom, clock: SimulatedClock, told: Sequence[Story]) -> str:
    clock.moment = START
    agent = await room.create_agent(Persona(name="Nightdesk", domain="Business"), "benchmark")
    for entry in sorted((e for story in told for e in story.entries), key=lambda e: e.at):
        clock.moment = entry.at
        await room.agent(agent).append(entry.cause, *entry.events)
    return agent


async def _reload(room: Newsroom, agent: str) -> float:
    """A running process's first answer for an agent."""
    times = []
    for _ in range(RESTARTS):
        library, began = await Library.of(room), time.perf_counter()
        await library.answer(agent, Question(query="first"))
        times.append(time.perf_counter() - began)
    return min(times)


async def _restart(data: Path, agent: str) -> float:
    """From a new process to its first answer."""
    times = []
    for _ in range(RESTARTS):
        began = time.perf_counter()
        command = (sys.executable, "-c", _RESTART, agent, str(data))
        process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.DEVNULL)
        if await process.wait():
            raise RuntimeError("The restarted process did not answer.")
        times.append(time.perf_counter() - began)
    return min(times)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
