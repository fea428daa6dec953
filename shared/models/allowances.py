"""Everything that one call must fit within."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from shared.cadence import CYCLE
from shared.events.models import Limit, ModelsEnabled, Turn
from shared.models.budget import Budget, Call
from shared.models.condition import DAY, MINUTE
from shared.models.providers import Model
from shared.models.routes import Route

CALLS_PER_CYCLE = 8
CHARTERS = 0.2
"""Their share of a daily allowance. Anyone who can reach `init` can ask for one."""
# A busy day's work for one agent: on one model, and over all of a provider's.
DAYS_CALLS, DAYS_TOKENS, DAYS_TOKENS_IN_ALL = 8, 16_000, 25_000
_LIMITS: dict[Limit, tuple[timedelta, bool, int]] = {
    "requests_per_minute": (MINUTE, False, 0),
    "requests_per_day": (DAY, False, DAYS_CALLS),
    "tokens_per_minute": (MINUTE, True, 0),
    "tokens_per_day": (DAY, True, DAYS_TOKENS),
}
Use = Call | Turn


class Allowance(NamedTuple):
    name: str
    limit: int
    covers: Callable[[Use], bool]
    window: timedelta = DAY
    in_tokens: bool = True
    a_days_work: int = 0
    contested: bool = True

    def cost(self, use: Use) -> int:
        return use.tokens if self.in_tokens else 1


def common_allowances(
    name: str, model: Model, grant: ModelsEnabled, budget: Budget, now: datetime
) -> Iterator[Allowance]:
    """The model's limits and the operator's grant for its provider, which all agents share."""
    for limit, most in budget.condition(name).limits(model.limits, now).items():
        if terms := _LIMITS.get(limit):
            yield Allowance(limit.replace("_", " "), most, lambda use: use.model == name, *terms)
    yield Allowance(
        "tokens a day granted",
        grant.daily_tokens,
        lambda use: use.model.partition("/")[0] == grant.provider,
        a_days_work=DAYS_TOKENS_IN_ALL,
    )


def allowances(
    turn: Turn, route: Route, budget: Budget, agent_tokens: int, now: datetime
) -> Iterator[Allowance]:
    for common in common_allowances(route.name, route.model, route.grant, budget, now):
        yield common
        if turn.purpose == "charter" and common.window == DAY:
            yield _for_charters(common, turn)
    own = Allowance(
        "tokens a day for one agent",
        agent_tokens,
        lambda use: use.agent == turn.agent,
        contested=False,
    )
    yield own
    yield own._replace(
        name="calls a cycle for one agent", limit=CALLS_PER_CYCLE, window=CYCLE, in_tokens=False
    )


def _for_charters(common: Allowance, turn: Turn) -> Allowance:
    return common._replace(
        name=f"{common.name} for charters",
        limit=max(int(common.limit * CHARTERS), common.cost(turn)),
        covers=lambda use: use.purpose == "charter" and common.covers(use),
        a_days_work=0,
    )
