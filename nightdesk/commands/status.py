"""`nightdesk status`."""

from nightdesk.premises import DataOption, newsroom_at
from nightdesk.terminal import one_line
from shared.log import Unreadable
from shared.quiet import why_quiet


async def status(*, data: DataOption = None) -> None:
    """Show each agent, and why it is quiet."""
    shown = []
    async with newsroom_at(data) as room:
        for agent_id in await room.agent_ids():
            journal = room.agent(agent_id)
            try:
                why = why_quiet(await journal.read(), room.clock.now())
            except Unreadable as error:
                why = str(error)
            agent = journal.state
            if not agent.deleted:
                who = f"{agent.persona.name}, on {agent.persona.domain}" if agent.persona else "?"
                lines = (who, f"{agent_id}, {len(agent.wire.filed)} filed", why)
                shown.append("\n  ".join(map(one_line, lines)))
    print("\n\n".join(sorted(shown)) or _NOBODY)


_NOBODY = "There is no agent yet. Start one with `nightdesk up --name NAME --domain DOMAIN`."
