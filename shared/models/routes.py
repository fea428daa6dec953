"""Which models the operator's records allow for a purpose, in the order to try them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from shared.events.models import ModelsEnabled, Purpose, Tier
from shared.models.providers import Model, Provider
from shared.state.operator import Operator

# Judging starts on the cheapest model and writing on the quality one, so each has its own budget.
TIERS: dict[Purpose, tuple[Tier, ...]] = {
    "charter": ("quality", "fast"),
    "draft": ("quality", "fast"),
    "judge": ("decision", "fast", "quality"),
    "check": ("decision", "fast", "quality"),
}


@dataclass(frozen=True)
class Route:
    grant: ModelsEnabled
    provider: Provider
    model: Model

    @property
    def name(self) -> str:
        return full_name(self.grant.provider, self.model)


def full_name(provider: str, model: Model) -> str:
    return f"{provider}/{model.name}"


def allows(grant: ModelsEnabled | None, model: Model, now: datetime) -> bool:
    return grant is not None and in_force(grant, now) and bool({*grant.tiers} & {*model.tiers})


def in_force(grant: ModelsEnabled, now: datetime) -> bool:
    """An expiry with no time zone is malformed, and a malformed record allows nothing."""
    return grant.expires is None or (grant.expires.tzinfo is not None and now < grant.expires)


def routes(
    operator: Operator, providers: Mapping[str, Provider], purpose: Purpose, now: datetime
) -> list[Route]:
    """Every provider's model of the better tier comes before any of the other tier."""
    allowed = (
        Route(grant, providers[name], model)
        for tier in TIERS[purpose]
        for name, grant in operator.models.items()
        if name in providers and tier in grant.tiers and in_force(grant, now)
        for model in providers[name].models.values()
        if tier in model.tiers
    )
    return list({route.name: route for route in allowed}.values())
