"""Whether a call may be made now, and if not, when."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from shared.events.models import BudgetReserved, Turn, TurnAwaited
from shared.models.allowances import Allowance, allowances
from shared.models.budget import Budget, Call
from shared.models.condition import DAY, HOUR, MINUTE, Wait
from shared.models.routes import Route
from shared.models.turns import ahead_of, is_elder, shares

SEATS = 10
"""With more agents than this, the eldest do not queue behind the first dispatches of a crowd."""


def admit(
    budget: Budget, turn: Turn, route: Route, call: str, agent_tokens: int, now: datetime
) -> tuple[Wait | None, list[BudgetReserved | TurnAwaited]]:
    """A reservation, or else a wait and a place in the queue."""
    places = budget.places(turn.agent, turn.purpose)
    turn = turn.model_copy(update={"since": min([turn.since, *(p.since for p in places)])})
    ahead, recent = ahead_of(turn, budget.queue, now), budget.recent(now)
    waits = [
        _wait(allowance, turn, budget, recent, ahead, now)
        for allowance in allowances(turn, route, budget, agent_tokens, now)
    ]
    rest = budget.condition(route.name).rest(now)
    if not (wait := max(filter(None, (rest, *waits)), default=None)):
        return None, [BudgetReserved(call=call, **turn.model_dump(exclude={"urgency", "since"}))]
    place = TurnAwaited(**turn.model_dump(), until=wait.until)
    queues = wait.contested and turn.purpose != "charter" and place not in places
    return wait, [place] if queues else []


def _wait(
    allowance: Allowance,
    turn: Turn,
    budget: Budget,
    recent: Sequence[Call],
    ahead: Sequence[TurnAwaited],
    now: datetime,
) -> Wait | None:
    window, need = allowance.window, allowance.cost(turn)
    calls = [call for call in recent if now - call.at < window and allowance.covers(call)]
    spent: Counter[str] = Counter()
    for call in calls:
        spent[call.agent] += allowance.cost(call)
    seats = shares(budget.regulars, allowance.limit, allowance.a_days_work)
    kept = sum(
        max(share - spent[agent], 0)
        for agent, share in seats.items()
        if agent != turn.agent and is_elder(budget.regulars[agent].born, turn.born)
    )
    if window == DAY and spent[turn.agent] + need <= seats.get(turn.agent, 0):
        ahead = [place for place in ahead if not is_elder(turn.born, place.born)]
    elif window < DAY:
        ahead = _within_the_minute(turn, budget, ahead, now)
    # A place is held for each model that refused, but only one of them will be called.
    wanted = {(p.agent, p.purpose): allowance.cost(p) for p in ahead if allowance.covers(p)}
    queued = sum(wanted.values())
    if not (after_them := _room_at(allowance, calls, need + kept + queued, now)):
        return None
    if window == MINUTE:
        after_them = max(after_them, now + MINUTE * (queued // allowance.limit))
    alone = _room_at(allowance, calls, need + kept, now)
    full = _room_at(allowance, calls, need, now)
    why = "" if full else ", less what is kept for older agents" if alone else ", as others wait"
    return Wait(
        max(alone or now, min(after_them, now + HOUR)),  # those ahead may never come back
        f"no room in the {allowance.limit:,} {allowance.name}{why}",
        brief=window == MINUTE,
        contested=allowance.contested,
    )


def _within_the_minute(
    turn: Turn, budget: Budget, ahead: Sequence[TurnAwaited], now: datetime
) -> list[TurnAwaited]:
    due = [place for place in ahead if place.until <= now + MINUTE]
    seated = list(budget.regulars)[:SEATS]
    if len(budget.regulars) <= SEATS or turn.agent not in seated:
        return due
    return [
        place
        for place in due
        if not is_elder(turn.born, place.born)
        or (place.agent in seated and place.urgency in ("finishing", "breaking"))
    ]


def _room_at(
    allowance: Allowance, calls: Sequence[Call], need: int, now: datetime
) -> datetime | None:
    """When enough will have left the sliding window for `need` to fit. None if it fits now."""
    excess = sum(map(allowance.cost, calls)) + need - allowance.limit
    if excess <= 0:
        return None
    for call in calls:
        excess -= allowance.cost(call)
        if excess <= 0:
            return call.at + allowance.window
    return now + allowance.window
