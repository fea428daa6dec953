"""What is wrong, and why. Health always answers, whatever is down."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from typing import Any, get_args

import msgspec

from services.gateway.refusals import OUTAGES, Refusal
from services.gateway.views import Line, Views, fields
from shared.cadence import CYCLE
from shared.clock import stamp
from shared.events.lifecycle import Trigger
from shared.log import Unreadable
from shared.newsroom import Newsroom
from shared.quiet import why_quiet

SILENT_AFTER = timedelta(hours=25)
"""Longer than the slowest cadence. An agent that has never filed is silent after one cycle."""
MOST_NAMED = 20
SECONDS_A_CHECK = 2.5


async def health_of(room: Newsroom, views: Views) -> dict[str, Any]:
    wire: dict[str, str] = {}
    roll: list[Line] = []
    set_aside: list[bytes] = []
    parts = {"log": "down", "redis": "down", "projector": "behind"}
    with suppress(*OUTAGES):
        await asyncio.wait_for(room.log.head(), SECONDS_A_CHECK)
        parts["log"] = "up"
        with suppress(Refusal):
            await asyncio.wait_for(views.level(), SECONDS_A_CHECK)
            parts["projector"] = "up"
    with suppress(*OUTAGES):
        async with asyncio.timeout(SECONDS_A_CHECK):
            stored, set_aside = await views.store.read(
                ("HGETALL", "wire"), ("LRANGE", "unreadable", str(-MOST_NAMED), "-1")
            )
            wire, roll, parts["redis"] = fields(stored), await views.roll(), "up"
    silent = _silent(room, roll)
    named: list[dict[str, Any]] = []
    if parts["log"] == "up":
        with suppress(*OUTAGES):
            async with asyncio.timeout(SECONDS_A_CHECK):
                named += await asyncio.gather(*(_cause(room, line) for line in silent[:MOST_NAMED]))
    return {
        "ok": set(parts.values()) == {"up"} and wire.get("outcome") != "no_sources",
        "db": "up" if parts["log"] == parts["redis"] == "up" else "down",
        "lastTickAt": wire.get("at"),
        "lastTickOutcome": wire.get("outcome"),
        "lastRunByTrigger": {trigger: wire.get(trigger) for trigger in get_args(Trigger)},
        "agents": len(roll),
        "posts": sum(line.published for line in roll),
        "checkedAt": stamp(room.clock.now()),
        "parts": parts,
        "silent": {"count": len(silent), "agents": named},
        "unreadable": {
            "count": int(wire.get("unreadable", 0)),
            "messages": [msgspec.Raw(note) for note in reversed(set_aside)],
        },
    }


def _silent(room: Newsroom, roll: list[Line]) -> list[Line]:
    now = room.clock.now()
    filed_by, started_by = stamp(now - SILENT_AFTER), stamp(now - CYCLE)
    return [
        line
        for line in roll
        if not line.paused
        and (line.last_post_at < filed_by if line.published else line.created_at < started_by)
    ]


async def _cause(room: Newsroom, line: Line) -> dict[str, Any]:
    journal = room.agent(line.id)
    try:
        cause = why_quiet(await journal.read(), room.clock.now())
    except Unreadable as error:
        cause = str(error)
    return {
        "agentId": line.id,
        "name": journal.state.persona and journal.state.persona.name,
        "lastPostAt": line.last_post_at or None,
        "cause": cause,
    }
