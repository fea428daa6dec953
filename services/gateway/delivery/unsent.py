"""The read model of what a destination has failed to take. No I/O."""

from collections.abc import Iterator
from datetime import datetime

from services.gateway.store import Command
from shared.clock import stamp
from shared.events.base import BaseEvent
from shared.events.delivery import (
    Delivered,
    DeliveryAbandoned,
    DeliveryDisabled,
    DeliveryEnabled,
    DeliveryFailed,
)

EVENTS = (DeliveryEnabled, DeliveryDisabled, DeliveryFailed, Delivered, DeliveryAbandoned)


def project(subject: str, event: BaseEvent, at: datetime) -> Iterator[Command]:
    """An attempt's subject ends with its agent's id. A new grant owes nothing of the old one's."""
    agent = subject.rpartition(".")[2]
    match event:
        case DeliveryFailed(destination=to, post=post):
            yield ("HSET", f"unsent:{to}", f"{agent} {post}", f"{stamp(at)} {event.reason}")
        case Delivered(destination=to, post=post) | DeliveryAbandoned(destination=to, post=post):
            yield ("HDEL", f"unsent:{to}", f"{agent} {post}")
        case DeliveryEnabled(destination=to) | DeliveryDisabled(destination=to):
            yield ("DEL", f"unsent:{to}")
