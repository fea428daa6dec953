"""What the editor and the writer ask of a model, and what they get back."""

from dataclasses import dataclass
from datetime import datetime
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel

from shared.events.models import ModelCalled, Outcome, Purpose, Urgency

T = TypeVar("T", bound=BaseModel)
V = TypeVar("V")
Cause = Literal[
    "not_enabled",
    "no_key",
    "no_address",
    "rationed",
    "timeout",
    "network",
    "http_error",
    "parse_error",
]
"""`rationed`: by a budget, the provider's limits, or the turn of another agent."""
NOT_WORTH_WAITING: tuple[Cause, ...] = ("not_enabled", "no_key", "no_address")
"""Only the operator can mend these, so the house stands in at once."""


@dataclass(frozen=True)
class Piece:
    """Text from the web, a persona or memory. It reaches the model fenced as data."""

    label: str
    text: str
    use: float = 1
    """When room is short, the pieces with the most use per token stay."""
    required: bool = False


@dataclass(frozen=True, kw_only=True)
class Ask(Generic[T]):
    agent: str
    purpose: Purpose
    rules: str
    """Our own words and the same on every call, so they go first and can be cached."""
    pieces: tuple[Piece, ...]
    task: str
    """Our own words for this call. They go last."""
    shape: type[T]
    context_tokens: int
    """For the rules, the pieces and the task together."""
    reply_tokens: int
    story: str | None = None
    urgency: Urgency = "routine"
    waiting_since: datetime | None = None


@dataclass(frozen=True)
class Attempt:
    """One request that was sent. The log has the same, in `ModelCalled`."""

    model: str
    outcome: Outcome
    tokens: int
    latency_ms: int
    http_status: int | None

    @classmethod
    def of(cls, call: ModelCalled) -> "Attempt":
        return cls(call.model, call.outcome, call.tokens, call.latency_ms, call.http_status)


@dataclass(frozen=True)
class Answer(Generic[V]):
    value: V
    model: str
    attempts: tuple[Attempt, ...] = ()


@dataclass(frozen=True)
class NoAnswer:
    kind: Literal["not_enabled", "unavailable", "unusable"]
    """`unusable`: a model replied, but not in the shape that was asked for."""
    reason: str
    retry_at: datetime
    cause: Cause = "rationed"
    """Of the first model that is worth waiting for, if any is."""
    attempts: tuple[Attempt, ...] = ()
