"""Asks discovery for a cycle now, and hears what came of it."""

import asyncio
from contextlib import suppress
from time import monotonic
from typing import Any

from services.gateway.roster import for_each
from services.gateway.shortcut import FromRow, stored_rows
from services.gateway.skim import skim, wanting
from shared.entry import BUDGET_PREFIX
from shared.events.lifecycle import CycleRequested, Trigger
from shared.events.models import ModelCalled
from shared.log import Unreadable
from shared.newsroom import Newsroom

WAIT_SECONDS = 120


async def request_cycles(room: Newsroom, trigger: Trigger) -> list[str]:
    """Returns the working agents. One that already waits on this trigger is not asked twice."""
    asked = [CycleRequested(trigger=trigger)]
    _, rows = await stored_rows(room, ids := await room.agent_ids())

    async def ask(agent_id: str) -> bool:
        journal = FromRow(room, rows[agent_id]) if agent_id in rows else room.agent(agent_id)
        # Health names an agent whose log is unreadable; it must not cost the others a cycle.
        with suppress(Unreadable):
            await journal.decide(
                "tick", lambda a, _: asked if a.working and a.requested != trigger else []
            )
            return journal.state.working
        return False

    working = await for_each(ids, ask)
    return [agent_id for agent_id, works in zip(ids, working, strict=True) if works]


async def run_cycles(
    room: Newsroom, trigger: Trigger, seconds: float = WAIT_SECONDS
) -> dict[str, Any]:
    """The contract's reply to a tick that waits."""
    began, head = monotonic(), await room.log.head()
    ids = await request_cycles(room, trigger)
    summaries = [await _summary(room, agent_id, began + seconds) for agent_id in ids]
    calls, wanted = 0, wanting(ModelCalled)
    async for records in room.log.replay(head, f"{BUDGET_PREFIX}>"):
        calls += sum(len(skim(record, wanted).events) for record in records)
    return {
        "durationMs": round((monotonic() - began) * 1000),
        "agentsConsidered": len(ids),
        "llmCalls": calls,
        "summaries": summaries,
    }


async def _summary(room: Newsroom, agent_id: str, deadline: float) -> dict[str, Any]:
    journal = room.agent(agent_id)
    with suppress(Unreadable):
        while (await journal.read()).requested and journal.state.working and monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    agent = journal.state
    cycle = None if agent.requested else agent.last_cycle
    return {
        "agentId": agent_id,
        "name": agent.persona and agent.persona.name,
        "outcome": cycle.outcome if cycle else "pending",
        "why": cycle.why if cycle else "Discovery has not answered yet. The request stands.",
        "found": cycle.found if cycle else 0,
    }
