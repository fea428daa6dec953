"""What `up` settles before work starts: the time, and the agent that it was asked for."""

from datetime import datetime, timedelta

from pydantic import ValidationError

from shared.charter import Persona
from shared.clock import ArchiveClock
from shared.entry import AGENT_PREFIX
from shared.errors import NightdeskError, causes, flag
from shared.events.lifecycle import AgentCreated
from shared.newsroom import Newsroom

HEAD_START = timedelta(days=1)
"""So that the first desk has a day's news to choose from."""


def persona_of(name: str | None, domain: str | None) -> Persona | None:
    if name is None and domain is None:
        return None
    if name is None or domain is None:
        raise NightdeskError("Give --name and --domain together.")
    try:
        return Persona(name=name, domain=domain)
    except ValidationError as error:
        raise NightdeskError(f"Bad persona. {causes(error, flag)}") from None


def archive_clock(
    first: datetime, stopped: datetime | None, given: ArchiveClock | None
) -> ArchiveClock:
    """A clock that was given is obeyed, unless it would turn the log's time back."""
    if given and not (stopped and given.now() < stopped):
        return given
    return ArchiveClock(start=stopped or first + HEAD_START, speed=given.speed if given else 1)


async def agent_for(room: Newsroom, persona: Persona) -> str:
    for agent_id in await room.agent_ids():
        first = await room.log.next(AGENT_PREFIX + agent_id, 0)
        ours = first and AgentCreated(persona=persona) in first.entry().events
        if ours and await room.find_agent(agent_id):
            return agent_id
    return await room.create_agent(persona, "up")
