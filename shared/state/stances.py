"""The views that an agent has published and not withdrawn."""

from datetime import datetime

from pydantic import BaseModel

from shared.events import Event
from shared.events.stances import StanceReaffirmed, StanceReversed, StanceTaken
from shared.frozen import Frozen

MOST_STANDING = 100


class Stance(Frozen):
    id: str
    """The dispatch that took it."""
    text: str
    belief: str | None
    taken_at: datetime
    last_at: datetime
    """When it was last said."""
    reaffirmed: int = 0


class Stances(BaseModel):
    standing: dict[str, Stance] = {}
    """The one longest unsaid comes first, and lapses when there are too many."""
    given_up: list[str] = []
    """Charter positions that a reversal went against, which the house must not repeat."""

    def on(self, event: Event, at: datetime) -> None:
        if isinstance(event, StanceReversed):
            old = self.standing.pop(event.stance, None)
            if old and old.belief:
                self.given_up = [*self.given_up, old.belief][-MOST_STANDING:]
        if isinstance(event, StanceTaken | StanceReversed):
            self.standing[event.post] = Stance(
                id=event.post, text=event.text, belief=event.belief, taken_at=at, last_at=at
            )
            if len(self.standing) > MOST_STANDING:
                del self.standing[next(iter(self.standing))]
        if isinstance(event, StanceReaffirmed) and (held := self.standing.pop(event.stance, None)):
            again = {"last_at": at, "reaffirmed": held.reaffirmed + 1}
            self.standing[held.id] = held.model_copy(update=again)
