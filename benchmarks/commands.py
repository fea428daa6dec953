"""Times each command, from start to exit, on a small and a large wire whose servers are running.

    python -m benchmarks.commands [--dispatches 1000] [--agents 200]

`--help` is the median of eleven runs, and every other figure is one run. The first recall embeds
all that the agent has filed, which a running wire does as it goes. `benchmarks.audit` has the
audit's verbs, `benchmarks.history` has `audit rejudge`, and `benchmarks.up` has `up`.
"""

import asyncio
import json
import os
import time
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from cyclopts import run
from mcp import Client, StdioServerParameters

from benchmarks.fiction import reports_between
from benchmarks.filler import post_id
from benchmarks.newsstand import SPAN, Newsstand
from benchmarks.pages import fill
from benchmarks.serving import NIGHTDESK, ROOT, away_from_home, serving, timed
from nightdesk.premises import occupy
from shared.settings import Settings

DEMO = ROOT / "nightdesk" / "demo"
ON_A_WIRE = (
    "status",
    "doctor",
    "tick",
    "agent list",
    "agent create --name Tern --domain Ports",
    "agent charter {agent}",
    "agent pause {agent}",
    "agent recall {agent} harbour",
    "sources list",
    "models list",
    "deliver enable team",
    "deliver list",
)


def _seconds(*words: str | Path) -> float:
    return timed(Path(os.devnull), *words)["seconds"]


async def _over_mcp(data: Path, agent: str) -> dict[str, float]:
    """Until the server has introduced itself, then the first call of each tool."""
    program, *words = (*NIGHTDESK, "mcp", "--data", str(data))
    calls = {
        "dispatches": {"agent": agent},
        "search": {"agent": agent, "query": "harbour"},
        "spikes": {"agent": agent},
        "agents": {},
        "why_it_ran": {"post": post_id(2)},
    }
    server = StdioServerParameters(command=program, args=words, env=dict(os.environ))
    began = time.monotonic()
    async with Client(server) as client:
        figures = {"mcp": round(time.monotonic() - began, 2)}
        for tool, arguments in calls.items():
            began = time.monotonic()
            if (result := await client.call_tool(tool, arguments)).is_error:
                raise RuntimeError(f"{tool} failed: {result.content}")
            figures[f"mcp {tool}"] = round(time.monotonic() - began, 2)
    return figures


def _on_a_wire(data: Path, dispatches: int, agents: int) -> dict[str, float]:
    with occupy(Settings(data=data)) as settings:
        agent, *_ = asyncio.run(fill(settings, dispatches, agents))
        with serving(*NIGHTDESK, "serve", "gateway", data=data) as gateway:
            figures = {"verify": _seconds("verify", str(gateway.http.base_url), "--agent", agent)}
        figures |= asyncio.run(_over_mcp(data, agent))
        figures["memory built anew"] = _seconds("agent", "recall", agent, "port", "--data", data)
        figures |= {
            " ".join(line.split()[:2]): _seconds(*line.format(agent=agent).split(), "--data", data)
            for line in ON_A_WIRE
        }
    return figures


def main(*, dispatches: int = 1000, agents: int = 200) -> None:
    figures: dict[str, object] = {"load_before": round(os.getloadavg()[0], 1)}
    with away_from_home() as folder, Newsstand() as stand:
        now = datetime.now(UTC)
        stand.stock("/feed", list(reports_between(now - SPAN, now, SPAN / 20)))
        os.environ["NIGHTDESK_FEEDS"] = f"{stand.url}/feed"
        figures["help_s"] = median(_seconds("--help") for _ in range(11))
        figures["alone_s"] = {
            "spec": _seconds("spec", "openapi"),
            "read": _seconds("read", DEMO),
            "stories": _seconds("stories", DEMO),
            "backtest": _seconds("backtest", DEMO, "--domain", "Ocean shipping and ports"),
        }
        figures["small_s"] = _on_a_wire(folder / "small", 3, 1)
        figures["large_s"] = _on_a_wire(folder / "large", dispatches, agents)
    print(json.dumps(figures))


if __name__ == "__main__":
    run(main)
