"""What each enabled destination has failed to take. Its URL is a secret, and is never here."""

from typing import Any

from services.gateway.views import Line, Views, fields
from shared.state.operator import Operator


async def deliveries_of(views: Views, operator: Operator, roll: list[Line]) -> list[dict[str, Any]]:
    names, agents = list(operator.destinations), {line.id for line in roll if not line.paused}
    stored = await views.store.read(*(("HGETALL", f"unsent:{name}") for name in names))
    return [_standing(name, fields(one), agents) for name, one in zip(names, stored, strict=True)]


def _standing(name: str, unsent: dict[str, str], agents: set[str]) -> dict[str, Any]:
    """Nothing is tried again for a paused or a deleted agent, so their failures are stale."""
    failures = [failure for post, failure in unsent.items() if post.partition(" ")[0] in agents]
    at, _, cause = max(failures, default="").partition(" ")
    return {
        "destination": name,
        "failing": len(failures),
        "lastFailedAt": at or None,
        "cause": cause or None,
    }
