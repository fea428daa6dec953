"""Who may call a model, and what each call cost."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from shared.events.base import BaseEvent

Purpose = Literal["charter", "judge", "draft", "check"]
Tier = Literal["decision", "fast", "quality"]
Urgency = Literal["finishing", "breaking", "first", "routine"]
"""`finishing`: the check or repair of a draft that has been paid for. The router sets it."""
Mode = Literal["json_schema", "json_object", "text"]
"""How a reply's shape is asked for, strictest first."""
Limit = Literal[
    "requests_per_minute",
    "requests_per_day",
    "tokens_per_minute",
    "tokens_per_day",
    "tokens_per_request",
    "tokens_per_reply",
]
Outcome = Literal[
    "ok",
    "unusable",
    "minute_limit",
    "day_limit",
    "too_large",
    "mode_refused",
    "retired",
    "denied",
    "timeout",
    "network",
    "http_error",
]


class ModelsEnabled(BaseEvent):
    """On the operator's subject. It replaces any earlier grant for the provider."""

    type: Literal["ModelsEnabled"] = "ModelsEnabled"
    provider: str
    tiers: tuple[Tier, ...]
    daily_tokens: int
    by: str
    why: str
    expires: datetime | None = None


class ModelsDisabled(BaseEvent):
    """On the operator's subject."""

    type: Literal["ModelsDisabled"] = "ModelsDisabled"
    provider: str
    by: str
    why: str


class BudgetReserved(BaseEvent):
    """On the budget's subject, before the call. Never settled, it counts as spent."""

    type: Literal["BudgetReserved"] = "BudgetReserved"
    call: str
    agent: str
    born: datetime
    """When the agent was created. Elders keep their share of a scarce budget."""
    purpose: Purpose
    model: str
    tokens: int


class Turn(BaseEvent):
    """An agent's wish for one call."""

    agent: str
    born: datetime
    purpose: Purpose
    model: str
    tokens: int
    urgency: Urgency
    since: datetime


class TurnAwaited(Turn):
    """On the budget's subject. There was no room, so its place is kept until it comes back."""

    type: Literal["TurnAwaited"] = "TurnAwaited"
    until: datetime


class ModelCalled(BaseEvent):
    """On the budget's subject, after the call."""

    type: Literal["ModelCalled"] = "ModelCalled"
    call: str
    agent: str
    story: str | None = None
    purpose: Purpose
    model: str
    tokens: int
    latency_ms: int
    outcome: Outcome
    http_status: int | None = None
    mode: Mode = "json_schema"
    detail: str = ""
    wait_seconds: float | None = None
    """As the provider asked."""
    limits: dict[Limit, int] = Field(default_factory=dict)
    """As the provider's headers or refusal showed them."""


ModelEvent = ModelsEnabled | ModelsDisabled | BudgetReserved | TurnAwaited | ModelCalled
