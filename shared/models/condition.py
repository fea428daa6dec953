"""What a model's calls have shown: its limits, the modes it refuses, and whether it must rest."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple, get_args

from pydantic import BaseModel

from shared.events.models import Limit, Mode, ModelCalled, Outcome
from shared.models.asking import Cause

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(hours=24)
LONGEST_BREAK = timedelta(minutes=30)
FAULTS: tuple[Outcome, ...] = ("denied", "timeout", "network", "http_error")
RESTS: dict[Outcome, timedelta] = {"minute_limit": MINUTE, "day_limit": HOUR, "retired": DAY}
"""For when the provider names no wait."""
CAUSES: dict[Outcome, Cause] = {
    "minute_limit": "rationed",
    "day_limit": "rationed",
    "timeout": "timeout",
    "network": "network",
    "unusable": "parse_error",
}


class Wait(NamedTuple):
    until: datetime
    reason: str
    cause: Cause = "rationed"
    brief: bool = False
    """A per-minute limit, which is worth sitting out for the better model."""
    contested: bool = False
    """Other agents want the same room, so the caller takes a place in the queue."""


class Condition(BaseModel):
    stated: dict[Limit, tuple[int, datetime]] = {}
    refused: dict[Mode, datetime] = {}
    last: ModelCalled | None = None
    at: datetime | None = None
    faults: int = 0
    """In a row."""

    def note(self, result: ModelCalled, at: datetime) -> None:
        self.stated |= {name: (limit, at) for name, limit in result.limits.items()}
        if result.outcome == "mode_refused":
            self.refused[result.mode] = at
        if result.outcome not in FAULTS or (self.at and at - self.at >= DAY):
            self.faults = int(result.outcome in FAULTS)
        elif not (self.faults and self.rest(at)):  # calls that were under way together fail once
            self.faults += 1
        self.last, self.at = result, at

    def limits(self, configured: Mapping[Limit, int], now: datetime) -> dict[Limit, int]:
        """The provider's word replaces the configuration, until it is a day old."""
        return {**configured} | {name: n for name, (n, at) in self.stated.items() if now - at < DAY}

    def mode(self, now: datetime) -> Mode:
        """The strictest that the server has not refused."""
        refused = {mode for mode, at in self.refused.items() if now - at < DAY}
        return next((mode for mode in get_args(Mode) if mode not in refused), "text")

    def rest(self, now: datetime) -> Wait | None:
        """After a refusal or a fault. Each fault in a row doubles the break."""
        if not (last := self.last) or not self.at:
            return None
        asked = timedelta(seconds=last.wait_seconds or 0)
        if last.outcome in FAULTS:
            length = max(asked, min(MINUTE * 2 ** min(self.faults - 1, 10), LONGEST_BREAK))
        elif last.outcome in RESTS:
            length = asked or RESTS[last.outcome]
        else:
            return None
        if now >= self.at + length:
            return None
        cause, brief = cause_of(last), last.outcome == "minute_limit" and length <= MINUTE
        return Wait(self.at + length, explain(last), cause, brief, cause == "rationed")

    @property
    def trouble(self) -> str | None:
        """A fault shows until a call succeeds, even once the model may be tried again."""
        return explain(self.last) if self.last and self.last.outcome != "ok" else None


def cause_of(result: ModelCalled) -> Cause:
    return CAUSES.get(result.outcome, "http_error")


def explain(result: ModelCalled) -> str:
    return f"{result.outcome.replace('_', ' ')} ({result.detail.rstrip('.')})"
