"""How each model stands, for the operator and for health."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from shared.events.models import ModelsEnabled, Tier
from shared.models.admission import Budgets
from shared.models.budget import Budget, explain
from shared.models.providers import Model, ModelSettings, Provider
from shared.models.routes import budget_subject, in_force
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
    trouble: str | None


async def read_budgets(room: Newsroom, providers: Mapping[str, Provider]) -> Budgets:
    """Two tiers that name one model share its budget."""
    return {
        name: [
            await room.journal(subject, Budget).read()
            for subject in {budget_subject(name, model) for model in provider.models.values()}
        ]
        for name, provider in providers.items()
    }


async def standings(room: Newsroom) -> list[Standing]:
    grants, now = (await room.operator.read()).models, room.clock.now()
    found = []
    for name, provider in ModelSettings.load().providers.items():
        for model in provider.models.values():
            budget = await room.journal(budget_subject(name, model), Budget).read()
            grant, calls = grants.get(name), budget.recent(now)
            enabled = _allows(grant, model, now)
            found.append(
                Standing(
                    provider=name,
                    model=model.name,
                    tiers=model.tiers,
                    enabled=enabled,
                    calls=len(calls),
                    tokens=sum(call.tokens for call in calls),
                    trouble=_trouble(budget, now) if enabled else None,
                )
            )
    return found


def _allows(grant: ModelsEnabled | None, model: Model, now: datetime) -> bool:
    return grant is not None and in_force(grant, now) and bool({*grant.tiers} & {*model.tiers})


def _trouble(budget: Budget, now: datetime) -> str | None:
    """A fault shows until a call succeeds, even once the model may be tried again."""
    last = next((call.result for call in reversed(budget.recent(now)) if call.result), None)
    return explain(last) if last and last.outcome != "ok" else None
