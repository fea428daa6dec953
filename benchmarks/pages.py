"""How fast each route answers for an old, busy agent among many.

    python -m benchmarks.pages [--dispatches 1000] [--agents 1000]

A real gateway process on real NATS and Redis is asked for each route in turn, one request at a
time, compressed and with no ETag. `first_ms` is the request that finds the gateway cold; `cpu_ms`
is the gateway's own processor time a request, which holds still on a busy machine. Each write
goes to another agent, so none finds its agent already folded.
"""

import asyncio
import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta

from cyclopts import run

from benchmarks.filler import SPIKES_EACH, post_id, slot
from benchmarks.listeners import listen
from benchmarks.serving import NIGHTDESK, Server, away_from_home, serving, spread
from nightdesk.premises import occupy
from nightdesk.projecting import projector_for
from services.editor.house_charter import house_charter
from services.gateway.charter_yaml import as_yaml
from shared.charter import Persona
from shared.clock import SimulatedClock
from shared.events.editor import HOUSE, CharterWritten
from shared.newsroom import connect
from shared.settings import Settings

REQUESTS = 60
BETWEEN_DISPATCHES = timedelta(hours=8)
TOKEN = "benchmark"
PERSONA = Persona(name="Harbour Light", domain="Ocean shipping and ports")


async def fill(settings: Settings, dispatches: int, agents: int) -> list[str]:
    """Returns the agents, the old one first. Each of the others has filed once."""
    clock = SimulatedClock(datetime.now(UTC) - dispatches * BETWEEN_DISPATCHES)
    charter, ids = CharterWritten(charter=house_charter(PERSONA), author=HOUSE), []
    async with connect(settings, clock) as room, projector_for(room) as projector:
        for filed in (dispatches, *[1] * (agents - 1)):
            ids.append(await room.create_agent(PERSONA, "benchmark"))
            await (journal := room.agent(ids[-1])).append("benchmark", charter)
            for number in range(1, filed + 1):
                clock.moment = min(clock.moment + BETWEEN_DISPATCHES, datetime.now(UTC))
                await journal.append("benchmark", *slot(number, clock.moment))
        await projector.round()
    return ids


def _timed(gateway: Server, method: str, paths: Iterable[str], body: str = "") -> dict[str, float]:
    replies = (gateway.http.request(method, p, content=body).raise_for_status() for p in paths)
    first, before = next(replies), gateway.cpu_seconds()
    times = spread(seconds := [reply.elapsed.total_seconds() for reply in replies])
    return {
        "first_ms": round(1000 * first.elapsed.total_seconds(), 1),
        "p50_ms": times["p50_ms"],
        "p95_ms": times["p95_ms"],
        "cpu_ms": round(1000 * (gateway.cpu_seconds() - before) / len(seconds), 1),
        "bytes": first.num_bytes_downloaded,
    }


async def _project(settings: Settings) -> None:
    async with connect(settings) as room, projector_for(room) as projector:
        await projector.round()


def _writes(gateway: Server, settings: Settings, agents: list[str]) -> dict[str, object]:
    """Init is timed by `benchmarks.up`."""

    def projecting(paths: list[str]) -> Iterator[str]:
        for path in paths:
            asyncio.run(_project(settings))
            yield path

    # A trigger that an agent already waits on would append nothing.
    ticks = [f"/api/agent/tick?trigger={trigger}" for trigger in ("http", "manual", "actions")]
    each = [f"/api/internal/agent/{agent}" for agent in agents]
    charter = as_yaml(house_charter(Persona(name="Tern", domain="Aviation")))
    persona = json.dumps({"persona": PERSONA.model_dump()})
    lots = [each[start::3][:REQUESTS] for start in range(3)]
    return {
        "pause": _timed(gateway, "POST", [f"{path}/pause" for path in lots[0]]),
        "resume": _timed(gateway, "POST", [f"{path}/resume" for path in lots[0]]),
        "amend": _timed(gateway, "PUT", [f"{path}/charter" for path in lots[1]], charter),
        "delete": _timed(gateway, "DELETE", lots[2]),
        "create": _timed(gateway, "POST", ["/api/internal/agents"] * REQUESTS, persona),
        "tick": _timed(gateway, "POST", projecting(ticks)),
        "tick, with the projector behind": _timed(gateway, "POST", ticks),
    }


def main(*, dispatches: int = 1000, agents: int = 1000) -> None:
    with away_from_home() as folder, occupy(Settings(data=folder / "data")) as settings:
        agent, *others = asyncio.run(fill(settings, dispatches, agents))
        pages = {
            "front": "/",
            "newsroom": f"/newsroom/{agent}",
            "newsroom, deep in the spike": f"/newsroom/{agent}?spike=150",
            "wire": f"/wire/{agent}",
            "wire, oldest page": f"/wire/{agent}?before=11",
            "search, matching all": f"/wire/{agent}?q=harbour",
            "dispatch": f"/wire/{agent}/dispatch/{post_id(1)}",
            "atom": f"/wire/{agent}/feed.atom",
            "json feed": f"/wire/{agent}/feed.json",
        }
        api = {
            "feed": f"/api/agent/feed?agentId={agent}",
            "health": "/api/health",
            "record": f"/api/internal/agent/{agent}",
            "charter": f"/api/internal/agent/{agent}/charter",
            "agents": "/api/internal/agents",
            "openapi": "/api/openapi.json",
        }
        given = {"data": settings.data, "operator_token": TOKEN}
        with serving(*NIGHTDESK, "serve", "gateway", **given) as gateway:
            gateway.http.headers["authorization"] = f"Bearer {TOKEN}"
            figures: dict[str, object] = {
                kind: {n: _timed(gateway, "GET", [path] * REQUESTS) for n, path in paths.items()}
                for kind, paths in (("pages", pages), ("api", api))
            }
            resident = gateway.process.memory_info().rss >> 20
            figures["events"] = asyncio.run(listen(gateway, settings, agent, dispatches))
            figures["writes"] = _writes(gateway, settings, others)
    sizes = {"dispatches": dispatches, "spikes": dispatches * SPIKES_EACH, "agents": agents}
    print(json.dumps(sizes | figures | {"gateway_mb": resident}))


if __name__ == "__main__":
    run(main)
