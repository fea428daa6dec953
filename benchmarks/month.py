"""Whether memory stays flat: ten agents, thirty simulated days, every service in this process.

    python -m benchmarks.month ARCHIVE [--days 30]

The archive is played again and again, later each time and under new links.
"""

import json
import tempfile
from datetime import timedelta
from itertools import islice
from pathlib import Path

import psutil
import uvloop
from cyclopts import run

from benchmarks.scratch import domains, scratch_newsroom
from nightdesk.simulation import simulation
from nightdesk.staff import hire
from services.discovery.archive import read_archive, span
from shared.charter import Persona
from shared.clock import SimulatedClock
from shared.runtime.runner import on_duty

DAY = timedelta(days=1)


def lengthen(archive: Path, days: int, into: Path) -> None:
    first, last = span(archive)
    length = (last - first) // DAY + 1
    with into.open("w", encoding="utf-8") as lines:
        for turn in range(-(-days // length)):
            for report in (line.item.report for line in read_archive(archive, lambda _: None)):
                url = report.url.partition("#")[0]
                again = {
                    "url": f"{url}{'&' if '?' in url else '?'}turn={turn}",
                    "published": report.published + turn * length * DAY,
                }
                print(report.model_copy(update=again).model_dump_json(), file=lines)


async def measure(archive: Path, days: int) -> dict[str, object]:
    clock, services, servers = SimulatedClock(span(archive)[0]), [], []
    async with (
        scratch_newsroom(clock, archive) as room,
        simulation(room, clock) as newsroom,
        on_duty(room, projector := hire("projector", room)),
    ):
        for domain in islice(domains(), 10):
            await room.create_agent(Persona(name="Desk", domain=domain), "bench")
        pids = (
            Path(room.settings.data or "") / "run" / f"{name}.pid" for name in ("nats", "redis")
        )
        processes = [psutil.Process(int(pid.read_text())) for pid in pids]
        for _ in range(days):
            await newsroom.run_until(clock.now() + DAY)
            await projector.round()
            services.append(psutil.Process().memory_info().rss >> 20)
            servers.append(sum(process.memory_info().rss for process in processes) >> 20)
    return {"services_mib_by_day": services, "nats_and_redis_mib_by_day": servers}


def main(archive: Path, /, *, days: int = 30) -> None:
    with tempfile.TemporaryDirectory(prefix="nightdesk-") as scratch:
        lengthen(archive, days, longer := Path(scratch) / "archive.jsonl")
        print(json.dumps(uvloop.run(measure(longer, days))))


if __name__ == "__main__":
    run(main)
