"""An agent's feed as it stood at some moment, byte for byte as the gateway gave it."""

from datetime import datetime

import msgspec

from nightdesk.audit.sources import Source
from services.gateway.feed import Feed, post_of
from services.gateway.roster import agent_among
from services.gateway.skim import skim, wanting
from shared.charter import Persona
from shared.clock import stamp
from shared.entry import AGENT_PREFIX, agent_of
from shared.errors import NightdeskError
from shared.events.lifecycle import AgentCreated, AgentDeleted
from shared.events.writer import Published

_CREATION, _FEED = wanting(AgentCreated), wanting(AgentCreated, AgentDeleted, Published)


async def agent_in(source: Source, wanted: str | None) -> str:
    """Deleted agents too: the log keeps their history."""
    personas: dict[str, Persona] = {}
    async for record in source.read(f"{AGENT_PREFIX}>"):
        if (agent := agent_of(record.subject)) and agent not in personas:
            for event, _ in skim(record, _CREATION).events:
                if isinstance(event, AgentCreated):
                    personas[agent] = event.persona
    return agent_among(wanted, personas)


async def feed_at(source: Source, agent_id: str, moment: datetime | None) -> bytes:
    posts = []
    async for record in source.read(AGENT_PREFIX + agent_id):
        for event, at in skim(record, _FEED).events:
            happened = moment is None or at <= moment
            if isinstance(event, Published) and happened:
                posts.append(msgspec.json.encode(post_of(event, at)))
            elif isinstance(event, AgentCreated) and not happened:
                raise NightdeskError(f"There was no feed then: it began at {stamp(at)}.")
            elif isinstance(event, AgentDeleted) and happened:
                raise NightdeskError(f"The agent was deleted at {stamp(at)}. Give an earlier --at.")
    return Feed().body_with(posts)
