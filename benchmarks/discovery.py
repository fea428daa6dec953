"""Discovery's speed, on real NATS and with the real embedding model.

    python -m benchmarks.discovery ARCHIVE [--agents 100]

The archive is replayed twice through the discovery service alone, for one agent and for many, each
with its own domain. CPU is this process's; the NATS server's is not counted. Days differ in
the number and length of their items, so the last day is also run as the second of a new wire.
"""

import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
import uvloop
from cyclopts import run

from benchmarks.domains import domains
from nightdesk.simulation import Simulation, scratch_newsroom
from services.discovery.archive import read_archive, span
from services.discovery.service import Discovery
from services.editor.house_charter import house_charter
from shared.cadence import CYCLE
from shared.charter import Persona
from shared.clock import SimulatedClock
from shared.embeddings import embedder
from shared.events.editor import CharterWritten
from shared.newsroom import Newsroom

DAY = timedelta(days=1)


@dataclass
class Day:
    items: int = 0
    intake_seconds: float = 0
    intake_cpu: float = 0
    cpu: float = 0
    memory_mib: int = 0


class Timed(Discovery):
    """Takes items in once a cycle, as feeds are polled, and times that apart from the agents."""

    def __init__(self, room: Newsroom) -> None:
        super().__init__(room)
        self.day = Day()

    def forget_vectors(self) -> None:
        """The wires in this process share a model, and one must not spare another its work."""
        embedder(self._room.settings.embedding_model).vector.cache_clear()

    async def round(self) -> datetime:
        mark, began, cpu = self.stories.mark, time.perf_counter(), time.process_time()
        await super().round()
        self.day.items += self.stories.mark - mark
        self.day.intake_seconds += time.perf_counter() - began
        self.day.intake_cpu += time.process_time() - cpu
        return self._room.clock.now() + CYCLE


class Wire(NamedTuple):
    discovery: Timed
    simulation: Simulation

    async def run_until(self, end: datetime, day: Day) -> None:
        self.discovery.day, cpu = day, time.process_time()
        self.discovery.forget_vectors()
        await self.simulation.run_until(end)
        day.cpu += time.process_time() - cpu
        day.memory_mib = psutil.Process().memory_info().rss >> 20


@asynccontextmanager
async def wire_on(archive: Path, agents: int) -> AsyncIterator[Wire]:
    async with scratch_newsroom(clock := SimulatedClock(span(archive)[0]), archive) as room:
        for domain in islice(domains(), agents):
            persona = Persona(name="Desk", domain=domain)
            charter = CharterWritten(charter=house_charter(persona), author="house")
            await room.agent(await room.create_agent(persona, "bench")).append("bench", charter)
        await (discovery := Timed(room)).start()
        yield Wire(discovery, Simulation(room, clock, [discovery]))
        await discovery.stop()


async def replay(archive: Path, agents: int, tail: Path) -> tuple[list[Day], Day]:
    """Each day; and the last again on a new wire, by turns, so that noise falls on both alike."""
    first, last = span(archive)
    days, again = [Day() for _ in range((last - first) // DAY + 1)], Day()
    eve = first + (len(days) - 1) * DAY
    with tail.open("w", encoding="utf-8") as file:
        for line in read_archive(archive, lambda _: None):
            if line.item.report.published >= eve - DAY:
                print(json.dumps(line.given), file=file)
    async with wire_on(archive, agents) as old:
        for number, day in enumerate(days[:-1], 1):
            await old.run_until(first + number * DAY, day)
        async with wire_on(tail, agents) as new:
            await new.run_until(eve, Day())
            for hour in range(1, 25):
                for wire, day in [(old, days[-1]), (new, again)][:: 1 if hour % 2 else -1]:
                    await wire.run_until(min(eve + hour * DAY / 24, last), day)
    return days, again


def _pace(day: Day) -> dict[str, float]:
    return {
        "items": day.items,
        "items_per_second": round(day.items / day.intake_seconds),
        "cpu_ms_per_item": round(1000 * day.intake_cpu / day.items, 2),
    }


def main(archive: Path, /, *, agents: int = 100) -> None:
    with TemporaryDirectory(prefix="nightdesk-") as scratch:
        tail = Path(scratch) / "tail.jsonl"
        one, young = uvloop.run(replay(archive, 1, tail))
        many, _ = uvloop.run(replay(archive, agents, tail))
    one_cpu, many_cpu = (sum(day.cpu for day in days) for days in (one, many))
    items = sum(day.items for day in one)
    figures = {
        "items": items,
        "items_per_second": round(items / sum(day.intake_seconds for day in one)),
        "by_day": [_pace(day) for day in one if day.items],
        "last_day_on_a_new_wire": _pace(young),
        "memory_mib_by_day": [day.memory_mib for day in one],
        "agents": agents,
        "cpu_seconds_one_agent": round(one_cpu, 1),
        "cpu_seconds_all_agents": round(many_cpu, 1),
        "cpu_ratio": round(many_cpu / one_cpu, 2),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    run(main)
