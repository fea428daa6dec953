"""The figures behind the newsroom's small charts."""

from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from shared.clock import stamp
from shared.models.budget import budget_of
from shared.models.providers import ModelSettings
from shared.models.routes import in_force
from shared.models.standing import Standing, standings
from shared.newsroom import Newsroom

DAYS = 14
STAGES = ("screened", "found", "judged", "filed")


class Funnel(NamedTuple):
    days: list[datetime]
    """The last fortnight, or as much of it as the agent has seen."""
    stages: dict[str, list[int]]
    """A count for each of `days`."""


class Spending(NamedTuple):
    tokens: int
    """By this agent in the last 24 hours, like `calls`."""
    calls: int
    allowed: int
    models: list[Standing]


def funnel_of(counts: dict[str, str], created_at: datetime, now: datetime) -> Funnel:
    fortnight = (now - timedelta(days=back) for back in reversed(range(DAYS)))
    days = [day for day in fortnight if day.date() >= created_at.date()] or [now]
    return Funnel(
        days,
        {s: [int(counts.get(f"{stamp(day)[:10]} {s}", 0)) for day in days] for s in STAGES},
    )


async def spending_of(room: Newsroom, agent_id: str) -> Spending | None:
    """None while no model is enabled."""
    now = room.clock.now()
    if not any(in_force(grant, now) for grant in (await room.operator.read()).models.values()):
        return None
    recent = (await budget_of(room).read()).recent(now)
    own = [call.tokens for call in recent if call.agent == agent_id]
    enabled = [model for model in await standings(room) if model.enabled]
    return Spending(sum(own), len(own), _allowance(), enabled)


@cache
def _allowance() -> int:
    return ModelSettings.load().agent_daily_tokens
