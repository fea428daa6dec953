"""One agent and its record, as `/api/internal/agent/{id}` gives them."""

from datetime import datetime
from typing import Any

import msgspec
from pydantic.alias_generators import to_camel

from services.gateway.views import Views, latest
from shared.clock import stamp

SPIKES, RUNS = 60, 40


async def dossier_of(views: Views, agent_id: str) -> dict[str, Any]:
    row, (posts, spikes, runs) = await views.agent(
        agent_id,
        latest("posts", agent_id),
        latest("spikes", agent_id, SPIKES),
        latest("runs", agent_id, RUNS),
    )
    return {
        "agent": {
            "agentId": row.id,
            "persona": row.persona.model_dump(),
            "createdAt": stamp(row.created_at),
            "status": "paused" if row.paused else "active",
            "charter": row.charter and camel_keys(row.charter.model_dump()),
            "charterAuthor": row.charter_author,
        },
        "dispatches": [msgspec.Raw(post) for post in reversed(posts)],
        "spikes": [_flat(spike) for spike in reversed(spikes)],
        "runs": [_flat(run) for run in reversed(runs)],
        "stats": {
            "published": row.published,
            "spiked": row.spiked,
            "ticks": row.ticks,
            "lastPostAt": row.last_post_at and stamp(row.last_post_at),
            "lastTickAt": row.last_tick_at and stamp(row.last_tick_at),
        },
    }


def camel_keys(value: Any) -> Any:
    """A dumped model, spelled as the contract spells names and times."""
    if isinstance(value, dict):
        return {to_camel(key): camel_keys(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [camel_keys(inner) for inner in value]
    return stamp(value) if isinstance(value, datetime) else value


def _flat(stored: bytes) -> dict[str, Any]:
    stamped = msgspec.json.decode(stored)
    del stamped["event"]["v"]
    return {"createdAt": stamped["at"], **stamped["event"]}
