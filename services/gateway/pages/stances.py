"""An agent's stances over time, each with all that became of it. No I/O."""

from dataclasses import dataclass, field
from datetime import datetime

from services.gateway.views import Stamped
from shared.events.stances import StanceReaffirmed, StanceReversed, StanceTaken

Move = Stamped[StanceTaken | StanceReaffirmed | StanceReversed]


@dataclass
class Thread:
    """One view, through its reaffirmations and reversals."""

    text: str
    """As it stands now."""
    moves: list[Move] = field(default_factory=list)
    """Oldest first."""

    @property
    def last_at(self) -> datetime:
        return self.moves[-1].at


def threads_of(moves: list[Move]) -> list[Thread]:
    """`moves` is oldest first; the view last spoken of comes first."""
    threads: list[Thread] = []
    known: dict[str, Thread] = {}
    for move in moves:
        event = move.event
        stance = event.post if isinstance(event, StanceTaken) else event.stance
        if stance not in known:
            threads.append(known.setdefault(stance, Thread(event.text)))
        thread = known[stance]
        thread.moves.append(move)
        if isinstance(event, StanceReversed):
            thread.text, known[event.post] = event.text, thread
    return sorted(threads, key=lambda thread: thread.last_at, reverse=True)
