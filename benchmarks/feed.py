"""The feed against a bare Litestar handler that returns the same bytes.

    python -m benchmarks.feed [--repeats 5] [--seconds 2]

`nightdesk serve gateway` runs on real NATS and Redis, with posts of 2 KB. Both servers take turns
under `wrk -t1 -c32`, and each figure is the median of the repeats. A ratio is taken within its
repeat, so that a change in the machine's load falls on both.
"""

import asyncio
import json
import os
import sys
from operator import truediv
from pathlib import Path
from statistics import median

from cyclopts import run

from benchmarks.filler import dispatch
from benchmarks.serving import NIGHTDESK, Server, away_from_home, serving
from benchmarks.wrk import requests_a_second, require_wrk
from nightdesk.premises import occupy
from nightdesk.projecting import projector_for
from shared.charter import Persona
from shared.newsroom import connect
from shared.settings import Settings

SIZES = (10, 100, 1000)


async def _agent_with(settings: Settings, posts: int) -> str:
    async with connect(settings) as room, projector_for(room) as projector:
        agent = await room.create_agent(Persona(name="Tern", domain="Ports"), "benchmark")
        for number in range(1, posts + 1):
            await room.agent(agent).append("benchmark", dispatch(number))
        await projector.round()
        return agent


def _race(gateway: Server, path: str, file: Path, repeats: int, seconds: int) -> dict[str, float]:
    file.write_bytes(body := gateway.http.get(path).raise_for_status().content)
    with serving(sys.executable, "-m", "benchmarks.bare", file) as bare:
        if bare.http.get(path).content != body:
            sys.exit("The bare handler returns other bytes.")
        runners = {"product": gateway, "bare": bare}
        rates: dict[str, list[float]] = {name: [] for name in runners}
        for server in runners.values():
            requests_a_second(server, path, 1)
        for repeat in range(repeats):
            for name in sorted(runners, reverse=bool(repeat % 2)):
                rates[name].append(requests_a_second(runners[name], path, seconds))
    print(f"{len(body):,} bytes: {rates}", file=sys.stderr)
    product, against = median(rates["product"]), median(rates["bare"])
    return {
        "ratio": round(median(map(truediv, rates["product"], rates["bare"])), 2),
        "product_req_s": round(product),
        "bare_req_s": round(against),
        "bytes": len(body),
    }


def main(*, repeats: int = 5, seconds: int = 2) -> None:
    require_wrk()
    load, rows = os.getloadavg()[0], {}
    with away_from_home() as folder, occupy(Settings(data=folder / "data")) as settings:
        agents = {size: asyncio.run(_agent_with(settings, size)) for size in SIZES}
        with serving(*NIGHTDESK, "serve", "gateway", data=settings.data) as gateway:
            for size, agent in agents.items():
                path = f"/api/agent/feed?agentId={agent}"
                rows[size] = _race(gateway, path, folder / "feed.json", repeats, seconds)
    figures = {name: {size: row[name] for size, row in rows.items()} for name in rows[SIZES[0]]}
    print(json.dumps(figures | {"load_before": round(load, 1)}))


if __name__ == "__main__":
    run(main)
