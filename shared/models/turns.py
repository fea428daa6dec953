"""Who goes first when there is not room for everyone."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from shared.events.models import Turn, TurnAwaited, Urgency
from shared.models.budget import Regular

HEAD_START: dict[Urgency, timedelta] = {
    "finishing": timedelta(hours=36),
    "breaking": timedelta(hours=24),
    "first": timedelta(hours=12),
    "routine": timedelta(),
}
"""A head start and not a rank, so that whoever waits long enough reaches the front."""
GRACE = timedelta(minutes=5)
"""A place lapses if its holder does not come back this soon after it was told to."""
ELDER_BY = timedelta(minutes=1)
"""Agents that were created together are equals."""
KEPT_FOR_ALL, KEPT_FOR_ONE = 0.8, 0.4
"""The most of a daily allowance that is kept back, so that a newcomer always has some."""


def ahead_of(turn: Turn, queue: Iterable[TurnAwaited], now: datetime) -> list[TurnAwaited]:
    """Everyone is ahead of a charter, because the house's will do meanwhile."""
    return [
        place
        for place in queue
        if place.agent != turn.agent
        and now < place.until + GRACE
        and (turn.purpose == "charter" or _rank(place) < _rank(turn))
    ]


def is_elder(born: datetime, than: datetime) -> bool:
    return than - born >= ELDER_BY


def shares(regulars: Mapping[str, Regular], limit: int, a_days_work: int) -> dict[str, int]:
    """What is kept for each of the eldest agents, and can be taken by no younger one."""
    each = min(a_days_work, int(limit * KEPT_FOR_ONE))
    seats = int(limit * KEPT_FOR_ALL) // each if each else 0
    return dict.fromkeys(list(regulars)[:seats], each)


def _rank(turn: Turn) -> tuple[datetime, datetime, str]:
    return turn.since - HEAD_START[turn.urgency], turn.born, turn.agent
