"""`nightdesk models`: the operator's record of who may be called."""

import sys
from datetime import timedelta
from typing import Annotated

from cyclopts import App, Parameter, validators

from nightdesk.premises import DataOption, existing, newsroom_at
from nightdesk.signature import Note, user
from shared.clock import stamp
from shared.errors import NightdeskError
from shared.events.models import ModelsDisabled, ModelsEnabled, Tier
from shared.models.hints import unused_keys
from shared.models.providers import ModelSettings
from shared.models.standing import Standing, standings

models = App(name="models", help="Allow, forbid or list model providers.")


@models.command
async def enable(
    provider: str,
    /,
    *,
    tier: Annotated[tuple[Tier, ...], Parameter(show_default=False)] = (),
    daily_tokens: Annotated[int | None, Parameter(validator=validators.Number(gt=0))] = None,
    days: Annotated[float | None, Parameter(validator=validators.Number(gt=0, lte=3650))] = None,
    why: Note = "",
    by: Note = "",
    data: DataOption = None,
) -> None:
    """Allow calls to a provider, replacing any earlier record for it.

    Args:
        provider: As `nightdesk models list` names it.
        tier: Allow only this tier; may be repeated. Default: all that the provider has.
        daily_tokens: The most to spend in any 24 hours, over all agents. Default: the provider's.
        days: Expire after this many days. Default: never.
        why: A reason, for the log.
        by: Who allows it. Default: your user name.
    """
    providers = ModelSettings.load().providers
    if not (chosen := providers.get(provider := provider.strip().lower())):
        raise NightdeskError(f"No provider is named {provider!r}. Try {', '.join(providers)}.")
    offered = tuple(dict.fromkeys(t for model in chosen.models.values() for t in model.tiers))
    if lacking := [t for t in tier if t not in offered]:
        raise NightdeskError(f"{provider} has no {lacking[0]} model, only {', '.join(offered)}.")
    async with newsroom_at(data) as room:
        grant = ModelsEnabled(
            provider=provider,
            tiers=tuple(dict.fromkeys(tier)) or offered,
            daily_tokens=daily_tokens or chosen.daily_tokens,
            by=by or user(),
            why=why,
            expires=room.clock.now() + timedelta(days=days) if days else None,
        )
        await room.operator.append("operator", grant)
    print(f"Enabled {provider}: {_terms(grant)}.")
    if fault := chosen.fault:
        print(f"Here, {fault}. The wire needs it in its environment or .env.", file=sys.stderr)


@models.command
async def disable(
    provider: str, /, *, why: Note = "", by: Note = "", data: DataOption = None
) -> None:
    """Forbid calls to a provider, from the next call on.

    Args:
        provider: As `nightdesk models list` names it.
        why: A reason, for the log.
        by: Who forbids it. Default: your user name.
    """
    provider = provider.strip().lower()
    record = [ModelsDisabled(provider=provider, by=by or user(), why=why)]
    async with newsroom_at(existing(data)) as room:
        operator = room.operator
        if await operator.decide("operator", lambda s, _: record if provider in s.models else []):
            print(f"Disabled {provider}.")
        elif provider in ModelSettings.load().providers:
            print(f"{provider} was not enabled.")
        else:
            enabled = ", ".join(operator.state.models) or "none"
            raise NightdeskError(f"No provider is named {provider!r}. Enabled: {enabled}.")


@models.command(name="list")
async def list_models(*, data: DataOption = None) -> None:
    """Show each model, whether it is allowed, and its last 24 hours."""
    providers = ModelSettings.load().providers
    async with newsroom_at(existing(data)) as room:
        found, operator = await standings(room), await room.operator.read()
    for name, provider in providers.items():
        own = [standing for standing in found if standing.provider == name]
        if grant := operator.models.get(name):
            state = "enabled" if any(standing.enabled for standing in own) else "lapsed"
            why = f" ({grant.why})" if grant.why else ""
            print(f"{name}: {state}; {_terms(grant)}; by {grant.by}{why}")
            if provider.fault:
                print(f"  Here, {provider.fault}.")
            print(*map(_line, own), sep="\n")
        else:
            print(f"{name}: not enabled ({', '.join(standing.model for standing in own)})")
    for hint in unused_keys(operator, room.settings.data):
        print(hint, file=sys.stderr)


def _terms(grant: ModelsEnabled) -> str:
    until = f", until {stamp(grant.expires)}" if grant.expires else ""
    return f"{' and '.join(grant.tiers)}, {grant.daily_tokens:,} tokens a day{until}"


def _line(standing: Standing) -> str:
    spent = f"calls in 24 h: {standing.calls}, tokens: {standing.tokens:,}"
    trouble = f"\n    last call: {standing.trouble}" if standing.trouble else ""
    return f"  {standing.model} ({', '.join(standing.tiers)}); {spent}{trouble}"
