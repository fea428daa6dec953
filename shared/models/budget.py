"""One model's last 24 hours: what was spent, what the provider said, and when it may be called."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from itertools import takewhile
from typing import NamedTuple, get_args

from pydantic import BaseModel, Field

from shared.entry import Entry
from shared.events import Event
from shared.events.models import BudgetReserved, Limit, Mode, ModelCalled, Outcome
from shared.journal import Fold

MINUTE, DAY = timedelta(minutes=1), timedelta(hours=24)
LONGEST_BREAK = timedelta(minutes=30)
FAULTS: tuple[Outcome, ...] = ("denied", "timeout", "network", "http_error")
RESTS: dict[Outcome, timedelta] = {
    "minute_limit": MINUTE,
    "day_limit": timedelta(hours=1),
    "retired": DAY,
}
"""For when the provider names no wait."""


class Call(BaseModel):
    at: datetime
    """When it was reserved, and once it is settled, when it ended."""
    agent: str
    tokens: int
    result: ModelCalled | None = None


class Wait(NamedTuple):
    until: datetime
    reason: str
    brief: bool = False
    """A per-minute limit, which is worth sitting out for the better model."""


class Budget(Fold):
    calls: dict[str, Call] = Field(default_factory=dict)
    """Oldest first."""

    def on(self, event: Event, entry: Entry) -> None:
        if not isinstance(event, BudgetReserved | ModelCalled):
            return
        result = event if isinstance(event, ModelCalled) else None
        self.calls.pop(event.call, None)
        self.calls[event.call] = Call(
            at=entry.at, agent=event.agent, tokens=event.tokens, result=result
        )
        while entry.at - self.calls[oldest := next(iter(self.calls))].at >= DAY:
            del self.calls[oldest]

    def recent(self, now: datetime) -> list[Call]:
        return [call for call in self.calls.values() if now - call.at < DAY]

    def limits(self, configured: Mapping[Limit, int], now: datetime) -> dict[Limit, int]:
        """The provider's word replaces the configuration, until it is a day old."""
        limits = dict(configured)
        for _, result in self._results(now):
            limits |= result.limits
        return limits

    def mode(self, now: datetime) -> Mode:
        """The strictest that the server has not refused."""
        refused = {r.mode for _, r in self._results(now) if r.outcome == "mode_refused"}
        return next((mode for mode in get_args(Mode) if mode not in refused), "text")

    def rest(self, now: datetime) -> Wait | None:
        """After a refusal or a fault. Each fault in a row doubles the break."""
        if not (results := self._results(now)):
            return None
        at, last = results[-1]
        asked = timedelta(seconds=last.wait_seconds or 0)
        if last.outcome in FAULTS:
            run = sum(1 for _ in takewhile(lambda r: r[1].outcome in FAULTS, reversed(results)))
            length = max(asked, min(MINUTE * 2 ** min(run - 1, 10), LONGEST_BREAK))
        elif last.outcome in RESTS:
            length = asked or RESTS[last.outcome]
        else:
            return None
        brief = last.outcome == "minute_limit" and length <= MINUTE
        return Wait(at + length, explain(last), brief) if now < at + length else None

    def _results(self, now: datetime) -> list[tuple[datetime, ModelCalled]]:
        return [(call.at, call.result) for call in self.recent(now) if call.result]


def explain(result: ModelCalled) -> str:
    return f"{result.outcome.replace('_', ' ')} ({result.detail.rstrip('.')})"


def room_at(
    spent: Iterable[tuple[datetime, int]], need: int, limit: int, window: timedelta, now: datetime
) -> datetime | None:
    """When enough will have left a sliding window for `need` to fit. None if it fits now."""
    inside: Sequence[tuple[datetime, int]] = sorted(s for s in spent if now - s[0] < window)
    excess = sum(amount for _, amount in inside) + need - limit
    if excess <= 0:
        return None
    for at, amount in inside:
        excess -= amount
        if excess <= 0:
            return at + window
    return now + window
