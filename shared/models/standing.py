"""How each model stands, for the operator and for health."""

from dataclasses import dataclass
from datetime import datetime

from shared.events.models import ModelsEnabled, Tier
from shared.models.allowances import common_allowances
from shared.models.budget import Budget, budget_of
from shared.models.condition import DAY
from shared.models.providers import Model, ModelSettings
from shared.models.routes import allows, full_name
from shared.newsroom import Newsroom


@dataclass(frozen=True)
class Standing:
    provider: str
    model: str
    tiers: tuple[Tier, ...]
    enabled: bool
    calls: int
    """In the last 24 hours, like `tokens`."""
    tokens: int
    used: float
    """The share of its tightest daily limit, or of its provider's grant, that is gone."""
    trouble: str | None


async def standings(room: Newsroom) -> list[Standing]:
    grants, budget = (await room.operator.read()).models, await budget_of(room).read()
    return [
        _standing(name, model, grants.get(name), budget, room.clock.now())
        for name, provider in ModelSettings.load().providers.items()
        for model in provider.models.values()
    ]


def _standing(
    provider: str, model: Model, grant: ModelsEnabled | None, budget: Budget, now: datetime
) -> Standing:
    name, recent = full_name(provider, model), budget.recent(now)
    calls, enabled = [call for call in recent if call.model == name], allows(grant, model, now)
    common = common_allowances(name, model, grant, budget, now) if grant and enabled else ()
    shares = (
        sum(each.cost(call) for call in recent if each.covers(call)) / max(each.limit, 1)
        for each in common
        if each.window == DAY
    )
    return Standing(
        provider=provider,
        model=model.name,
        tiers=model.tiers,
        enabled=enabled,
        calls=len(calls),
        tokens=sum(call.tokens for call in calls),
        used=max(shares, default=0),
        trouble=budget.condition(name).trouble if enabled else None,
    )
