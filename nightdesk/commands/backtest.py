"""`nightdesk backtest`."""

import json
import logging
import textwrap
import uuid
from dataclasses import asdict
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter
from rich.console import Console
from rich.progress import track

from nightdesk.opening import persona_of
from nightdesk.simulation import scratch_newsroom, simulation
from nightdesk.staff import hire
from nightdesk.terminal import one_line
from services.discovery.archive import span
from services.gateway.feed import served_posts
from shared.cadence import CYCLE
from shared.charter import Persona
from shared.clock import SimulatedClock
from shared.errors import NightdeskError
from shared.models.usage import Usage, usage_by_agent
from shared.newsroom import Newsroom
from shared.runtime import logs
from shared.runtime.runner import on_duty
from shared.settings import Settings

STRIDE = timedelta(hours=6)


async def backtest(
    archive: Path,
    /,
    *,
    domain: Annotated[list[str], Parameter(consume_multiple=True, negative="")],
    name: str = "Nightdesk",
    data: Path | None = None,
    as_json: Annotated[bool, Parameter(name="--json", negative="")] = False,
) -> None:
    """Run agents through an archive in simulated time.

    Parameters
    ----------
    archive
        A JSON Lines file of items, or a folder of them.
    domain
        One agent is run for each.
    name
        The agents' name.
    data
        Keep the log here, for `up --archive` to show. Models enabled in this folder are used.
    as_json
        Print the feeds and what they cost as one JSON object.
    """
    personas = list(dict.fromkeys(filter(None, (persona_of(name, each) for each in domain))))
    first, last = span(archive)
    logs.configure(Settings.load().log_format, logging.WARNING)
    async with scratch_newsroom(clock := SimulatedClock(first), archive, data) as room:
        agents = await _run(room, clock, personas, last + CYCLE)
    print(json.dumps({"agents": agents}) if as_json else "\n\n".join(map(_as_text, agents)))


async def _run(
    room: Newsroom, clock: SimulatedClock, personas: list[Persona], end: datetime
) -> list[dict[str, Any]]:
    if await room.agent_ids():
        raise NightdeskError(f"{room.settings.data} already holds a wire. Use another --data.")
    await room.require_origin("archive")
    ids = [await room.create_agent(p, "backtest", _id_of(p)) for p in personas]
    strides = range(1, (end - clock.now()) // STRIDE + 2)
    console = Console(stderr=True)
    async with simulation(room, clock) as newsroom:
        for _ in track(strides, "Replaying", console=console, disable=not console.is_terminal):
            await newsroom.run_until(min(clock.now() + STRIDE, end))
    async with on_duty(room, projector := hire("projector", room)):
        await projector.round()
    usage = await usage_by_agent(room)
    return [
        {
            "persona": persona.model_dump(),
            "posts": await served_posts(room, agent_id),
            "usage": asdict(usage.get(agent_id, Usage())),
        }
        for persona, agent_id in zip(personas, ids, strict=True)
    ]


def _id_of(persona: Persona) -> str:
    """Jitter comes from the id, so a backtest run twice files at the same times."""
    return str(uuid.uuid5(uuid.NAMESPACE_OID, persona.model_dump_json()))


def _as_text(agent: dict[str, Any]) -> str:
    persona, posts = agent["persona"], agent["posts"]
    blocks = [one_line(f"# {persona['name']}, on {persona['domain']}: {len(posts)} filed")]
    for post in reversed(posts):
        parts = (post["text"], f"Why: {post['rationale']}")
        wrapped = (textwrap.fill(one_line(part), 100) for part in parts)
        blocks.append("\n".join((post["createdAt"], *wrapped, *map(one_line, post["sources"]))))
    return "\n\n".join(blocks)
