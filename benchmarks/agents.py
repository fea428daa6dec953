"""How long a cycle takes for many agents under the house editor.

    python -m benchmarks.agents ARCHIVE [--agents 1000] [--cycles 8]

Every service runs in this process, one step at a time, on real NATS. The agents are all created at
once, a day and a half into the archive, so the first cycle also writes every charter, screens that
backlog and files every first dispatch.
"""

import json
import time
from datetime import timedelta
from itertools import islice
from pathlib import Path
from statistics import median

import psutil
import uvloop
from cyclopts import run

from benchmarks.domains import domains
from nightdesk.simulation import scratch_newsroom, simulation
from services.discovery.archive import span
from shared.cadence import CYCLE
from shared.charter import Persona
from shared.clock import SimulatedClock
from shared.events.lifecycle import CycleRequested


async def measure(archive: Path, agents: int, cycles: int) -> dict[str, object]:
    clock = SimulatedClock(span(archive)[0] + timedelta(hours=36))
    async with scratch_newsroom(clock, archive) as room, simulation(room, clock) as newsroom:
        await newsroom.run_until(clock.now())
        personas = (Persona(name="Desk", domain=domain) for domain in islice(domains(), agents))
        journals = [room.agent(await room.create_agent(p, "bench")) for p in personas]
        seconds, unserved = [], 0
        for _ in range(cycles + 1):
            # A cycle that was asked for is always logged, which shows who was served.
            for journal in journals:
                await journal.append("bench", CycleRequested(trigger="manual"))
            began = time.perf_counter()
            await newsroom.run_until(clock.now() + CYCLE - timedelta(seconds=1))
            seconds.append(round(time.perf_counter() - began, 1))
            unserved += sum(journal.state.requested is not None for journal in journals)
            clock.moment += timedelta(seconds=1)
        return {
            "agents": agents,
            "first_cycle_seconds": seconds[0],
            "cycle_seconds": seconds[1:],
            "median_cycle_seconds": median(seconds[1:]),
            "unserved": unserved,
            "dispatches": sum(len(journal.state.wire.filed) for journal in journals),
            "memory_mib": psutil.Process().memory_info().rss >> 20,
        }


def main(archive: Path, /, *, agents: int = 1000, cycles: int = 8) -> None:
    print(json.dumps(uvloop.run(measure(archive, agents, cycles))))


if __name__ == "__main__":
    run(main)
