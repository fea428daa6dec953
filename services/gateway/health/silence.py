"""Which agents have gone silent, and what each one's log says of the cause."""

from datetime import datetime, timedelta
from typing import Any

from services.gateway.views import Line
from shared.cadence import CYCLE
from shared.clock import stamp
from shared.journal import Journal
from shared.log import Unreadable
from shared.newsroom import Newsroom
from shared.quiet import why_quiet
from shared.state.agent import Agent

SILENT_AFTER = timedelta(hours=25)
"""Longer than the slowest cadence. An agent that has never filed is silent after one cycle."""


def silent_among(roll: list[Line], now: datetime) -> list[Line]:
    filed_by, started_by = stamp(now - SILENT_AFTER), stamp(now - CYCLE)
    return [
        line
        for line in roll
        if not line.paused
        and (line.last_post_at < filed_by if line.published else line.created_at < started_by)
    ]


async def cause_of_silence(journal: Journal[Agent], now: datetime) -> str:
    """No service can step an agent past a message that it cannot read, so that is a cause too."""
    try:
        return why_quiet(await journal.read(), now)
    except Unreadable as error:
        return str(error)


async def account_of(room: Newsroom, line: Line) -> dict[str, Any]:
    cause = await cause_of_silence(journal := room.agent(line.id), room.clock.now())
    persona = journal.state.persona
    return {
        "agentId": line.id,
        "name": persona and persona.name,
        "lastPostAt": line.last_post_at or None,
        "cause": cause,
    }
