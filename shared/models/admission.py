"""Whether a call may be made now, and if not, when."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from shared.events.models import Limit
from shared.models.budget import DAY, MINUTE, Budget, Call, Wait, room_at
from shared.models.routes import Route

CYCLE = timedelta(minutes=15)
CALLS_PER_CYCLE = 8
WINDOWS: dict[Limit, timedelta] = {
    "requests_per_minute": MINUTE,
    "requests_per_day": DAY,
    "tokens_per_minute": MINUTE,
    "tokens_per_day": DAY,
}

Budgets = Mapping[str, Sequence[Budget]]
"""Of every model, by provider."""


class Allowance(NamedTuple):
    name: str
    limit: int
    window: timedelta
    calls: Sequence[Call]
    in_tokens: bool = True


def allowances(
    route: Route, budget: Budget, budgets: Budgets, agent: str, agent_tokens: int, now: datetime
) -> list[Allowance]:
    """The model's limits, the operator's grant for the provider, and the agent's own share."""
    by_provider = {
        name: [call for each in models for call in each.recent(now)]
        for name, models in budgets.items()
    }
    own = [call for calls in by_provider.values() for call in calls if call.agent == agent]
    grant, recent = route.grant, budget.recent(now)
    return [
        *(
            Allowance(name.replace("_", " "), limit, WINDOWS[name], recent, "tokens" in name)
            for name, limit in budget.limits(route.model.limits, now).items()
            if name in WINDOWS
        ),
        Allowance("tokens a day granted", grant.daily_tokens, DAY, by_provider[grant.provider]),
        Allowance("tokens a day for one agent", agent_tokens, DAY, own),
        Allowance("calls a cycle for one agent", CALLS_PER_CYCLE, CYCLE, own, in_tokens=False),
    ]


def longest_wait(tokens: int, allowed: Sequence[Allowance], now: datetime) -> Wait | None:
    waits = []
    for name, limit, window, calls, in_tokens in allowed:
        spent = ((call.at, call.tokens if in_tokens else 1) for call in calls)
        if until := room_at(spent, tokens if in_tokens else 1, limit, window, now):
            waits.append(Wait(until, f"no room in the {limit:,} {name}", window == MINUTE))
    return max(waits, default=None)
