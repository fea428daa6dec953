"""`nightdesk status`."""

from nightdesk.premises import DataOption, existing, newsroom_at
from nightdesk.source_list import standing
from nightdesk.terminal import one_line
from services.gateway.health.silence import cause_of_silence
from services.gateway.health.staffing import staffing_of
from services.gateway.roster import for_each
from shared.models.standing import standings
from shared.newsroom import Newsroom
from shared.source_health import NOTICE, SourcesHealth


async def status(*, sources: bool = False, data: DataOption = None) -> None:
    """Show each agent and why it is quiet, how the sources are doing, and any model in trouble.

    Args:
        sources: Show every source, and not only the first ten.
    """
    async with newsroom_at(existing(data)) as room:
        shown = await for_each(await room.agent_ids(), lambda one: _account(room, one))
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
    print(
        "\n\n".join([*(sorted(filter(None, shown)) or [_NOBODY.format(where)]), supply, *troubles])
    )


async def _account(room: Newsroom, agent_id: str) -> str | None:
    why = await cause_of_silence(journal := room.agent(agent_id), room.clock.now())
    if (agent := journal.state).deleted:
        return None
    who = f"{agent.persona.name}, on {agent.persona.domain}" if agent.persona else "?"
    return "\n  ".join(map(one_line, (who, f"{agent_id}, {len(agent.wire.filed)} filed", why)))


_NOBODY = "There is no agent yet{}. Start one with `nightdesk up --name NAME --domain DOMAIN`."
