"""What a step and a restart cost an agent with a year of history, against one with a week.

    python -m benchmarks.history [--days 365]

Invented news goes through the real editor and writer. A step is one new story's turn with both. A
restart is a new connection's first such turn, with nothing of the agent folded. Both agents then
take turns for some days more, so that a busy machine slows them alike. Last, `audit rejudge` is
timed for each.
"""

import json
import os
import time
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import fmean

import uvloop
from cyclopts import run

from benchmarks.fiction import DOMAIN, reports_between
from benchmarks.serving import away_from_home, timed
from nightdesk.simulation import scratch_newsroom
from services.editor.service import Editor
from services.writer.service import Writer
from shared.charter import Persona
from shared.clock import SimulatedClock
from shared.events.discovery import CandidateFound, CycleLogged
from shared.newsroom import Newsroom, connect
from shared.report import Report

EVERY = timedelta(hours=3)
WEEK, MEASURED = timedelta(days=7), timedelta(days=8)


class Staff:
    def __init__(self, room: Newsroom) -> None:
        self._room, self._editor, self._writer = room, Editor(room), Writer(room)

    async def turn(self, agent: str, report: Report) -> float:
        began = time.perf_counter()
        found = CandidateFound(story=report.url, beat=DOMAIN, fit=0.9, outlets=1, reports=(report,))
        cycle = CycleLogged(trigger="clock", outcome="found", why="1 new on the beat.", found=1)
        await self._room.agent(agent).append("bench", found, cycle)
        await self._editor.step(agent)
        await self._writer.step(agent)
        return 1000 * (time.perf_counter() - began)


async def measure(days: int) -> dict[str, object]:
    clock = SimulatedClock(start := datetime(2026, 1, 1, tzinfo=UTC))
    end = start + timedelta(days=days)
    costs: dict[str, list[float]] = defaultdict(list)
    async with scratch_newsroom(clock) as room:
        persona, staff = Persona(name="Desk", domain=DOMAIN), Staff(room)
        year, week = [await room.create_agent(persona, "bench") for _ in range(2)]
        for number, report in enumerate(reports_between(start, end + MEASURED, EVERY)):
            clock.moment = report.published + timedelta(hours=2)
            turns = [("year", year), ("week", week)][:: 1 if number // 2 % 2 else -1]
            for name, agent in turns:
                if report.published > end and number % 2:
                    async with connect(room.settings, clock) as fresh:
                        costs[f"restart_{name}"].append(await Staff(fresh).turn(agent, report))
                    await room.agent(agent).read()
                elif report.published > end:
                    costs[f"step_{name}"].append(await staff.turn(agent, report))
                elif agent == year or report.published > end - WEEK:
                    await staff.turn(agent, report)
        data, nowhere = str(room.settings.data), Path(os.devnull)
        rejudging = {
            f"rejudge_{name}": timed(nowhere, "audit", "rejudge", "--agent", agent, "--data", data)
            for name, agent in (("week", week), ("year", year))
        }
        filed = [len(room.agent(agent).state.wire.filed) for agent in (week, year)]
    mean = {name: fmean(values) for name, values in sorted(costs.items())}
    return {
        "dispatches": filed,
        **{f"{name}_ms": round(value, 1) for name, value in mean.items()},
        **{
            f"{k}_ratio": round(mean[f"{k}_year"] / mean[f"{k}_week"], 2)
            for k in ("step", "restart")
        },
        **rejudging,
    }


def main(*, days: int = 365) -> None:
    with away_from_home():
        print(json.dumps(uvloop.run(measure(days))))


if __name__ == "__main__":
    run(main)
