"""`nightdesk status`."""

from nightdesk.premises import DataOption, existing, newsroom_at
from nightdesk.source_list import standing
from nightdesk.terminal import one_line
from services.gateway.health.silence import cause_of_silence
from services.gateway.health.staffing import staffing_of
from shared.models.standing import standings
from shared.source_health import NOTICE, SourcesHealth


async def status(*, sources: bool = False, data: DataOption = None) -> None:
    """Show each agent and why it is quiet, how the sources are doing, and any model in trouble.

    Args:
        sources: Show every source, and not only the first ten.
    """
    shown = []
    async with newsroom_at(existing(data)) as room:
        for agent_id in await room.agent_ids():
            why = await cause_of_silence(journal := room.agent(agent_id), room.clock.now())
            agent = journal.state
            if not agent.deleted:
                who = f"{agent.persona.name}, on {agent.persona.domain}" if agent.persona else "?"
                lines = (who, f"{agent_id}, {len(agent.wire.filed)} filed", why)
                shown.append("\n  ".join(map(one_line, lines)))
        troubles = [
            one_line(f"Model {model.provider}/{model.model}: {model.trouble}")
            for model in await standings(room)
            if model.trouble
        ]
        health = await room.notices.read(NOTICE, SourcesHealth)
        supply = "\n  ".join(map(one_line, standing(health, room.clock.now(), sources)))
        if not any(one["instances"] for one in (await staffing_of(room)).values()):
            troubles.append("No service is running. `nightdesk up` starts them.")
        where = f" in {room.settings.data}" if room.settings.data else ""
    print("\n\n".join([*(sorted(shown) or [_NOBODY.format(where)]), supply, *troubles]))


_NOBODY = "There is no agent yet{}. Start one with `nightdesk up --name NAME --domain DOMAIN`."
