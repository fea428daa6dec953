"""Time is injected, so that a backtest drives the same steps as a live wire."""

import time
from datetime import UTC, datetime
from typing import Protocol, Self

from pydantic import AwareDatetime, Field, model_validator

from shared.frozen import Frozen


class Clock(Protocol):
    def now(self) -> datetime: ...

    def seconds_until(self, moment: datetime) -> float:
        """Real seconds to wait."""
        ...


class WallClock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def seconds_until(self, moment: datetime) -> float:
        return (moment - self.now()).total_seconds()


class ArchiveClock(Frozen):
    """Reads `start` at Unix time `anchor`. Processes given the same three numbers agree."""

    start: AwareDatetime
    anchor: float = Field(default_factory=time.time)
    speed: float = Field(default=1, gt=0)

    @model_validator(mode="after")
    def _reads_a_time(self) -> Self:
        try:
            self.now()
        except (OverflowError, ValueError, OSError):
            raise ValueError(
                "it reads no date. `anchor` is in seconds, and near the present"
            ) from None
        return self

    def now(self) -> datetime:
        elapsed = (time.time() - self.anchor) * self.speed
        return datetime.fromtimestamp(self.start.timestamp() + elapsed, UTC)

    def seconds_until(self, moment: datetime) -> float:
        return (moment - self.now()).total_seconds() / self.speed


class SimulatedClock:
    """Stands still until it is set."""

    def __init__(self, moment: datetime) -> None:
        self.moment = moment

    def now(self) -> datetime:
        return self.moment

    def seconds_until(self, moment: datetime) -> float:
        return (moment - self.moment).total_seconds()


def stamp(moment: datetime) -> str:
    """The contract's spelling of a time: `2026-08-07T15:33:00.000Z`."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
