"""`nightdesk up` as an evaluator meets it, reading invented news from loopback feeds.

    python -m benchmarks.up [--agents 10] [--items 2000] [--archive PATH]

In order: a first start; with the sources warm, ten inits and the wait for each one's first
dispatch; the feed, polled while discovery embeds a flood of new items; wrk on every route; the
resident memory of every process; `doctor`; a second start; inits, one after another and then in a
crowd. With an archive, the flood is of its items.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import cycle, islice
from pathlib import Path

from cyclopts import run

from benchmarks.fiction import DOMAIN, reports_between
from benchmarks.newsstand import SPAN, Newsstand
from benchmarks.resident import FEED, resident_after_load
from benchmarks.serving import NIGHTDESK, Server, away_from_home, serving, spread, timed
from benchmarks.wrk import require_wrk
from services.discovery.archive import read_archive
from services.discovery.listings import MOST_ITEMS
from shared.report import Report

INITS, CROWD, WARM_ITEMS = 200, 8, 100
PATIENCE_SECONDS = 150
BUSY_CORES = 0.5


def _until(check: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not check():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.1)


def _init(wire: Server, number: int) -> tuple[str, float]:
    persona = {"name": f"Desk {number}", "domain": DOMAIN}
    reply = wire.http.post("/api/agent/init", json={"persona": persona}).raise_for_status()
    return reply.json()["agentId"], reply.elapsed.total_seconds()


def _items_taken(wire: Server) -> list[int]:
    """From each source that has given any."""
    sources = wire.http.get("/api/health").json()["sources"]
    return [one["items"] for one in sources["each"] if one["items"]] if sources else []


def _is_ready(wire: Server) -> bool:
    health = wire.http.get("/api/health").json()
    return health["ok"] and all(one["state"] == "working" for one in health["services"].values())


def _first_dispatches(wire: Server, count: int) -> dict[str, float]:
    """Seconds from each init until its feed has a post."""
    began, waits = {}, dict[str, float]()
    for number in range(count):
        at = time.monotonic()
        began[_init(wire, number)[0]] = at

    def all_filed() -> bool:
        for agent in began.keys() - waits.keys():
            if wire.http.get(FEED.format(agent)).json()["posts"]:
                waits[agent] = round(time.monotonic() - began[agent], 1)
        return len(waits) == count

    _until(all_filed, "the first dispatches")
    return waits


def _while_embedding(
    wire: Server, agents: list[str], stand: Newsstand, flood: list[Report], data: Path
) -> dict[str, float]:
    """Each feed is asked for too seldom to be trusted, so every request waits for the log.

    Health reports the items late, so only spells in which the services were busy are counted.
    """
    feeds, before, starts = cycle(agents), _items_taken(wire), range(0, len(flood), MOST_ITEMS)
    for start in starts:
        stand.stock(path := f"/flood{start}", flood[start : start + MOST_ITEMS])
        timed(Path(os.devnull), "sources", "add", stand.url + path, "--data", data)
    busy: list[float] = []

    def taken() -> bool:
        began, cpu, times = time.monotonic(), wire.cpu_seconds(), []
        for _ in range(50):
            reply = wire.http.get(FEED.format(next(feeds))).raise_for_status()
            times.append(reply.elapsed.total_seconds())
            time.sleep(0.005)
        if wire.cpu_seconds() - cpu > BUSY_CORES * (time.monotonic() - began):
            busy.extend(times)
        return len(_items_taken(wire)) == len(before) + len(starts)

    _until(taken, "the flood of items")
    return spread(busy) | {"requests": len(busy), "items": sum(_items_taken(wire)) - sum(before)}


def _inits(wire: Server, at_once: int) -> dict[str, float]:
    with ThreadPoolExecutor(at_once) as callers:
        return spread(list(callers.map(lambda n: _init(wire, n)[1], range(INITS))))


def _doctor(wire: Server, data: Path) -> dict[str, float]:
    ways = {"folder_s": ("--data", str(data)), "url_s": (str(wire.http.base_url),)}
    return {way: timed(Path(os.devnull), "doctor", *ways[way])["seconds"] for way in ways}


def _news(count: int, archive: Path | None = None) -> list[Report]:
    if archive:
        return [line.item.report for line in islice(read_archive(archive, lambda _: None), count)]
    now = datetime.now(UTC)
    return list(reports_between(now - SPAN, now, SPAN / count))


def main(*, agents: int = 10, items: int = 2000, archive: Path | None = None) -> None:
    require_wrk()
    flood = _news(items, archive)
    figures: dict[str, object] = {"load_before": round(os.getloadavg()[0], 1)}
    with away_from_home() as folder, Newsstand() as stand:
        stand.stock("/feed", _news(WARM_ITEMS))
        up, data = (*NIGHTDESK, "up"), folder / "data"
        given: dict[str, object] = {"data": data, "feeds": f"{stand.url}/feed"}
        given |= dict.fromkeys(("most_agents", "inits_a_minute", "inits_a_day"), 5000)
        began = time.monotonic()
        with serving(*up, **given) as wire:
            _until(lambda: _is_ready(wire), "health")
            figures["first_up_s"] = round(time.monotonic() - began, 1)
            _until(lambda: _items_taken(wire), "the source")
            waits = _first_dispatches(wire, agents)
            figures["first_dispatch_s"] = {
                "best": min(waits.values()),
                "worst": max(waits.values()),
            }
            figures["feed_while_embedding"] = _while_embedding(wire, [*waits], stand, flood, data)
            figures["resident_mb"] = resident_after_load(wire, [*waits])
            figures["doctor"] = _doctor(wire, data)
        began = time.monotonic()
        with serving(*up, **given) as wire:
            _until(lambda: _is_ready(wire), "health")
            figures["second_up_s"] = round(time.monotonic() - began, 1)
            figures["init"] = _inits(wire, 1)
            figures[f"init_{CROWD}_at_once"] = _inits(wire, CROWD)
    print(json.dumps(figures))


if __name__ == "__main__":
    run(main)
