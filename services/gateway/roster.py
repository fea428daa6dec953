"""What an operator does to agents, from the command line or over HTTP. Each change is an event."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Literal, TypeVar

from services.gateway.feeds import outlast_looks
from services.gateway.naming import Unknown, pick
from services.gateway.shortcut import current_rows
from services.gateway.views import Row
from shared.charter import Charter, Persona
from shared.clock import stamp
from shared.errors import NightdeskError
from shared.events import Event
from shared.events.lifecycle import (
    AgentDeleted,
    AgentPaused,
    AgentResumed,
    CharterAmended,
)
from shared.frozen import Frozen
from shared.journal import Journal
from shared.log import Unreadable
from shared.newsroom import Newsroom
from shared.state.agent import Agent

AT_ONCE = 16
T = TypeVar("T")


class NoCharterYet(NightdeskError):
    pass


class Listing(Frozen):
    agent_id: str
    persona: Persona
    status: Literal["active", "paused", "unreadable"]
    created_at: str
    posts: int
    last_post_at: str | None


async def listings(room: Newsroom) -> list[Listing]:
    """Oldest first, as of the head of the log."""
    rows = await current_rows(room, ids := await room.agent_ids())
    rest = [one for one in ids if one not in rows]
    folded = await for_each(rest, lambda one: _listing(room.agent(one)))
    found = (*(_listed(row) for row in rows.values() if not row.deleted), *filter(None, folded))
    return sorted(found, key=lambda listing: (listing.created_at, listing.agent_id))


def _listed(row: Row) -> Listing:
    return Listing(
        agent_id=row.id,
        persona=row.persona,
        status="paused" if row.paused else "active",
        created_at=stamp(row.created_at),
        posts=row.published,
        last_post_at=row.last_post_at and stamp(row.last_post_at),
    )


async def as_far_as_readable(journal: Journal[Agent]) -> tuple[Agent, bool]:
    """Its state, and whether that is of its whole log."""
    with suppress(Unreadable):
        return await journal.read(), True
    return journal.state, False


async def _listing(journal: Journal[Agent]) -> Listing | None:
    agent, readable = await as_far_as_readable(journal)
    filed = agent.wire.filed
    if not (agent.exists and agent.persona and agent.created_at):
        return None
    return Listing(
        agent_id=agent.id,
        persona=agent.persona,
        status="unreadable" if not readable else "paused" if agent.paused else "active",
        created_at=stamp(agent.created_at),
        posts=len(filed),
        last_post_at=stamp(filed[-1].at) if filed else None,
    )


async def for_each(ids: list[str], work: Callable[[str], Awaitable[T]]) -> list[T]:
    """Several at once, since each agent's turn is mostly a wait for the log."""
    turn = asyncio.Semaphore(AT_ONCE)

    async def in_turn(agent_id: str) -> T:
        async with turn:
            return await work(agent_id)

    return await asyncio.gather(*map(in_turn, ids))


async def named(room: Newsroom, wanted: str | None) -> str:
    """A whole id spares reading every other agent."""
    with suppress(Unreadable):
        if wanted and await room.find_agent(wanted):
            return wanted
    return agent_among(wanted, {one.agent_id: one.persona for one in await listings(room)})


def agent_among(wanted: str | None, personas: Mapping[str, Persona]) -> str:
    return pick(wanted, {one: (persona.name, persona.domain) for one, persona in personas.items()})


async def set_paused(room: Newsroom, agent_id: str, paused: bool) -> bool:
    """False if it already was."""
    event = AgentPaused() if paused else AgentResumed()
    return await _record(room, agent_id, lambda agent: [] if agent.paused == paused else [event])


async def remove(room: Newsroom, agent_id: str) -> None:
    """When this returns, no replica serves its feed."""
    await _record(room, agent_id, lambda _: [AgentDeleted()])
    await outlast_looks()


async def charter_of(room: Newsroom, agent_id: str) -> Charter:
    if not (journal := await room.find_agent(agent_id)):
        raise Unknown("No agent has that id.")
    if not journal.state.charter:
        raise NoCharterYet("It has no charter yet. A running editor writes one within seconds.")
    return journal.state.charter


async def amend(room: Newsroom, agent_id: str, charter: Charter, by: str) -> list[str]:
    """Returns the keys that changed. If none did, nothing is recorded."""
    changed: list[str] = []

    def rule(agent: Agent) -> list[Event]:
        before = dict(agent.charter or ())
        changed[:] = [key for key, value in charter if before.get(key) != value]
        return [CharterAmended(charter=charter, by=by)] if changed else []

    await _record(room, agent_id, rule)
    return changed


async def _record(room: Newsroom, agent_id: str, rule: Callable[[Agent], list[Event]]) -> bool:
    journal = await room.find_agent(agent_id)
    entry = journal and await journal.decide("operator", lambda a, _: rule(a) if a.exists else [])
    if not entry and not (journal and journal.state.exists):
        raise Unknown("No agent has that id.")
    return bool(entry)
