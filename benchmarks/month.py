"""Whether memory stays flat: every process of `nightdesk up`, with ten agents, for thirty days.

    python -m benchmarks.month ARCHIVE [--days 30] [--seconds-a-day 24]

The archive is played again and again, later each time and under new links, on a fast clock. Every
agent's pages are read each day, and at the end wrk loads each route. A wire that cannot keep up
finds its news stale and stops filing: if `dispatches_by_day` shows that, slow the clock.
"""

import json
import sys
import time
from collections import Counter
from datetime import timedelta
from itertools import islice, product
from pathlib import Path

from cyclopts import run

from benchmarks.domains import domains
from benchmarks.resident import FEED, ROUTES, resident, resident_after_load
from benchmarks.serving import NIGHTDESK, Server, away_from_home, serving
from benchmarks.wrk import require_wrk
from services.discovery.archive import read_archive, span
from shared.clock import ArchiveClock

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


def measure(wire: Server, clock: ArchiveClock, days: int) -> dict[str, object]:
    agents, by_day, filed, replies = [], [], list[int](), Counter[int]()
    for domain in islice(domains(), 10):
        persona = {"name": "Desk", "domain": domain}
        reply = wire.http.post("/api/agent/init", json={"persona": persona}).raise_for_status()
        agents.append(reply.json()["agentId"])
    for day in range(1, days + 1):
        time.sleep(max(clock.seconds_until(clock.start + day * DAY), 0))
        replies.update(wire.http.get(r.format(a)).status_code for r, a in product(ROUTES, agents))
        by_day.append(resident(wire))
        posts = sum(len(wire.http.get(FEED.format(a)).json()["posts"]) for a in agents)
        filed.append(posts - sum(filed))
        print(f"Day {day}: {filed[-1]} dispatches; {by_day[-1]}", file=sys.stderr)
    return {
        "mib_by_day": {name: [sizes[name] for sizes in by_day] for name in by_day[0]},
        "replies": replies,
        "items": wire.http.get("/api/health").json()["sources"]["each"][0]["items"],
        "dispatches_by_day": filed,
        "mib_after_load": resident_after_load(wire, agents),
    }


def main(archive: Path, /, *, days: int = 30, seconds_a_day: float = 24) -> None:
    require_wrk()
    archive = archive.resolve()
    with away_from_home() as folder:
        lengthen(archive, days, longer := folder / "archive.jsonl")
        clock = ArchiveClock(start=span(archive)[0], speed=DAY.total_seconds() / seconds_a_day)
        given = {"data": folder / "data", "archive": longer, "clock": clock.model_dump_json()}
        with serving(*NIGHTDESK, "up", **given) as wire:
            print(json.dumps(measure(wire, clock, days)))


if __name__ == "__main__":
    run(main)
