"""What an operator does to agents, from the command line or over HTTP. Each change is an event."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Literal, TypeVar

from services.gateway.feeds import outlast_looks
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

SHORTEST_PREFIX = 4
AT_ONCE = 16
T = TypeVar("T")


class UnknownAgent(NightdeskError):
    pass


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
    """Oldest first. From the log, so that it works while Redis is away."""
    found = await for_each(await room.agent_ids(), lambda one: _listing(room.agent(one)))
    return sorted(filter(None, found), key=lambda listing: listing.created_at)


async def _listing(journal: Journal[Agent]) -> Listing | None:
    readable = False
    with suppress(Unreadable):
        readable = bool(await journal.read())
    agent, filed = journal.state, journal.state.wire.filed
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
    return pick(wanted, {one.agent_id: one.persona for one in await listings(room)})


def pick(wanted: str | None, personas: Mapping[str, Persona]) -> str:
    """By its id, the start of its id, its name or its domain; or the only agent there is."""
    key = wanted.strip().casefold() if wanted is not None else None
    if key and key in personas:
        return key
    matches = [
        agent_id
        for agent_id, persona in personas.items()
        if key in (None, persona.name.casefold(), persona.domain.casefold())
        or (key and len(key) >= SHORTEST_PREFIX and agent_id.startswith(key))
    ]
    if len(matches) == 1:
        return matches[0]
    if not matches:
        raise UnknownAgent(f"No agent is {wanted!r}." if personas else "There is no agent.")
    choices = "; ".join(f"{one} ({personas[one].domain!r})" for one in matches[:10])
    raise UnknownAgent(f"It could be any of {len(matches)} agents. Name one: {choices}.")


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
        raise UnknownAgent("No agent has that id.")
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
        raise UnknownAgent("No agent has that id.")
    return bool(entry)
