"""What every event has."""

from shared.frozen import Frozen


class BaseEvent(Frozen):
    v: int = 1
    """Raised when an event's meaning changes. A new field with a default needs no new version."""
