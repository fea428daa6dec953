"""What an agent has argued. Each is appended with the `Published` that says it, one at most."""

from typing import Literal

from shared.events.base import BaseEvent


class StanceEvent(BaseEvent):
    post: str
    """The dispatch that says it. A stance is known by the dispatch that first took it."""
    text: str
    """The view, word for word from that dispatch."""
    belief: str | None = None
    """The charter's position that it applies, if any."""


class StanceTaken(StanceEvent):
    type: Literal["StanceTaken"] = "StanceTaken"


class StanceReaffirmed(StanceEvent):
    type: Literal["StanceReaffirmed"] = "StanceReaffirmed"
    stance: str


class StanceReversed(StanceEvent):
    """Supersedes `stance`. From now on `text` stands in its place, known by `post`."""

    type: Literal["StanceReversed"] = "StanceReversed"
    stance: str
    was: str
    """The view that is given up."""
    admission: str
    """The dispatch's sentence that says so."""


StancesEvent = StanceTaken | StanceReaffirmed | StanceReversed
