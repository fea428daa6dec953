"""What an agent has in hand just now, from its own log."""

from typing import NamedTuple

from shared.log import Unreadable
from shared.newsroom import Newsroom
from shared.quiet import why_quiet
from shared.state.desk import Candidate

SHOWN = 6
_IN_HAND = ("selected", "held", "waiting")


class DeskNow(NamedTuple):
    sentence: str
    """Why the wire is quiet, and when it may next file."""
    stories: tuple[Candidate, ...] = ()
    """The strongest few of those in hand."""
    in_hand: int = 0
    writing: bool = False


async def desk_of(room: Newsroom, agent_id: str) -> DeskNow:
    try:
        agent, now = await room.agent(agent_id).read(), room.clock.now()
    except Unreadable as error:
        return DeskNow(str(error))
    stories = sorted(
        (c for c in agent.desk.candidates.values() if c.status in _IN_HAND and c.stale_at > now),
        key=lambda c: (_IN_HAND.index(c.status), -(c.score or 0), -c.outlets, -c.fit),
    )
    return DeskNow(
        why_quiet(agent, now),
        stories=tuple(story.model_copy() for story in stories[:SHOWN]),
        in_hand=len(stories),
        writing=agent.desk.assignment is not None,
    )
