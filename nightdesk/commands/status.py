"""`nightdesk status`."""

from nightdesk.premises import DataOption, newsroom_at
from nightdesk.terminal import one_line
from services.gateway.silence import cause_of_silence
from shared.models.standing import standings


async def status(*, data: DataOption = None) -> None:
    """Show each agent, and why it is quiet."""
    shown = []
    async with newsroom_at(data) as room:
        for agent_id in await room.agent_ids():
            why = await cause_of_silence(room, agent_id)
            agent = room.agent(agent_id).state
            if not agent.deleted:
                who = f"{agent.persona.name}, on {agent.persona.domain}" if agent.persona else "?"
                lines = (who, f"{agent_id}, {len(agent.wire.filed)} filed", why)
                shown.append("\n  ".join(map(one_line, lines)))
        troubles = [
            one_line(f"Model {model.provider}/{model.model}: {model.trouble}")
            for model in await standings(room)
            if model.trouble
        ]
    print("\n\n".join([*(sorted(shown) or [_NOBODY]), *troubles]))


_NOBODY = "There is no agent yet. Start one with `nightdesk up --name NAME --domain DOMAIN`."
