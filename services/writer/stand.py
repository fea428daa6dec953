"""The stand that a draft takes, and the event that it becomes when the draft is filed."""

from dataclasses import dataclass

from shared.events.stances import StanceReaffirmed, StanceReversed, StancesEvent, StanceTaken
from shared.state.stances import Stance


@dataclass(frozen=True, kw_only=True)
class Stand:
    text: str
    belief: str | None = None
    earlier: Stance | None = None
    """The stance that it reaffirms, or with an `admission` reverses."""
    admission: str = ""


def stance_events(post: str, stand: Stand | None) -> list[StancesEvent]:
    """To append straight after the `Published` whose id is `post`."""
    if not stand:
        return []
    if not (earlier := stand.earlier):
        return [StanceTaken(post=post, text=stand.text, belief=stand.belief)]
    if not stand.admission:
        return [
            StanceReaffirmed(post=post, text=stand.text, belief=earlier.belief, stance=earlier.id)
        ]
    return [
        StanceReversed(
            post=post,
            text=stand.text,
            stance=earlier.id,
            was=earlier.text,
            admission=stand.admission,
        )
    ]
