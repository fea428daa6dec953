"""`nightdesk deliver`: the operator's record of where dispatches may be sent."""

import re
import sys
from typing import Annotated

from cyclopts import App, Parameter

from nightdesk.premises import DataOption, existing, newsroom_at
from nightdesk.signature import Note, user
from services.gateway import roster
from services.gateway.delivery.courier import NoAddress, address_in, variable_for
from services.gateway.delivery.outbox import Outbox, owed, subject_of
from shared.clock import stamp
from shared.errors import NightdeskError
from shared.events.delivery import DeliveryDisabled, DeliveryEnabled
from shared.newsroom import Newsroom

deliver = App(name="deliver", help="Allow, forbid or list places that dispatches are sent to.")
Name = Annotated[str, Parameter(help="A word of your choice, such as slack. Not the URL.")]


@deliver.command
async def enable(
    name: Name,
    /,
    *,
    agent: str | None = None,
    why: Note = "",
    by: Note = "",
    data: DataOption = None,
) -> None:
    """Send each new dispatch to the Apprise URL in `NIGHTDESK_DELIVER_<NAME>`.

    Args:
        agent: Only this agent's. Default: every agent's, those created later too.
        why: A reason, for the log.
        by: Who allows it. Default: your user name.
    """
    name = _tidy(name)
    async with newsroom_at(data) as room:
        only = None if agent is None else await roster.named(room, agent)
        counts = {one.agent_id: one.posts for one in await roster.listings(room) if one.posts}
        grant = DeliveryEnabled(
            destination=name,
            variable=variable_for(name),
            agent=only,
            already_filed={key: count for key, count in counts.items() if only in (None, key)},
            by=by or user(),
            why=why,
        )
        if not await room.operator.decide(
            "operator", lambda state, _: [] if name in state.destinations else [grant]
        ):
            raise NightdeskError(
                f"{name} is already enabled. To change its terms, disable it first."
            )
    print(f"Enabled {name}: {_terms(grant)}.")
    try:
        address_in(grant.variable)
    except NoAddress as fault:
        print(f"Here, {fault} The wire needs it in its environment or .env.", file=sys.stderr)


@deliver.command
async def disable(name: Name, /, *, why: Note = "", by: Note = "", data: DataOption = None) -> None:
    """Send nothing more to a destination, not even what is waiting.

    Args:
        why: A reason, for the log.
        by: Who forbids it. Default: your user name.
    """
    name = _tidy(name)
    record = DeliveryDisabled(destination=name, by=by or user(), why=why)
    async with newsroom_at(existing(data)) as room:
        if not await room.operator.decide(
            "operator", lambda state, _: [record] if name in state.destinations else []
        ):
            enabled = ", ".join(room.operator.state.destinations) or "none"
            raise NightdeskError(f"{name} is not enabled. Enabled: {enabled}.")
    print(f"Disabled {name}.")


@deliver.command(name="list")
async def list_destinations(*, data: DataOption = None) -> None:
    """Show each destination, what it has been sent, and what is failing."""
    async with newsroom_at(existing(data)) as room:
        grants = list((await room.operator.read()).destinations.values())
        for grant in grants:
            why = f" ({grant.why})" if grant.why else ""
            print(f"{grant.destination}: {_terms(grant)}; by {grant.by}{why}")
            print(*await _standing(room, grant), sep="\n")
    if not grants:
        print("Nothing is sent anywhere. `nightdesk deliver enable NAME` allows it.")


async def _standing(room: Newsroom, grant: DeliveryEnabled) -> list[str]:
    delivered = waiting = abandoned = 0
    troubles: list[str] = []
    for listing in await roster.listings(room):
        if not listing.posts or grant.agent not in (None, listing.agent_id):
            continue
        box = await room.journal(subject_of(grant, listing.agent_id), Outbox).read()
        agent, _ = await roster.as_far_as_readable(room.agent(listing.agent_id))
        posts = owed(grant, agent, box)
        delivered, abandoned = delivered + len(box.delivered), abandoned + len(box.abandoned)
        waiting += len(posts)
        troubles += (
            f"  {post.id}: {retry.reason} Try {retry.failures + 1} is at {stamp(retry.until)}."
            for post in posts
            if (retry := box.retries.get(post.id))
        )
    return [f"  {delivered} delivered, {waiting} waiting, {abandoned} abandoned", *troubles]


def _terms(grant: DeliveryEnabled) -> str:
    return f"new dispatches of {grant.agent or 'every agent'}, to the URL in {grant.variable}"


def _tidy(name: str) -> str:
    """The error does not repeat the name, which may be a URL given by mistake."""
    name = name.strip().lower().replace("-", "_")
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,31}", name):
        raise NightdeskError(
            "Name the destination with up to 32 letters, digits or _, such as slack. Its URL is a "
            "secret and stays out of the log: put that in NIGHTDESK_DELIVER_SLACK, or in .env."
        )
    return name
