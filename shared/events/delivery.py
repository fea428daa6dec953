"""Where the operator allows dispatches to be sent, and what came of each try."""

from datetime import datetime
from typing import Literal

from shared.events.base import BaseEvent


class DeliveryEnabled(BaseEvent):
    """On the operator's subject."""

    type: Literal["DeliveryEnabled"] = "DeliveryEnabled"
    destination: str
    variable: str
    """The setting that holds the destination's URL, which is a secret and so is not here."""
    agent: str | None
    """None is every agent, those not yet created too."""
    already_filed: dict[str, int]
    """Each agent's count of posts at this moment. Only later ones are sent, whatever the clock."""
    by: str
    why: str


class DeliveryDisabled(BaseEvent):
    """On the operator's subject."""

    type: Literal["DeliveryDisabled"] = "DeliveryDisabled"
    destination: str
    by: str
    why: str


class Attempt(BaseEvent):
    """On the subject of one destination and one agent."""

    destination: str
    post: str


class DeliveryStarted(Attempt):
    type: Literal["DeliveryStarted"] = "DeliveryStarted"
    until: datetime


class Delivered(Attempt):
    type: Literal["Delivered"] = "Delivered"


class DeliveryFailed(Attempt):
    type: Literal["DeliveryFailed"] = "DeliveryFailed"
    reason: str
    until: datetime


class DeliveryAbandoned(Attempt):
    type: Literal["DeliveryAbandoned"] = "DeliveryAbandoned"
    reason: str


DeliveryEvent = (
    DeliveryEnabled
    | DeliveryDisabled
    | DeliveryStarted
    | Delivered
    | DeliveryFailed
    | DeliveryAbandoned
)
