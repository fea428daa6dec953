"""How the editor and the writer ask memory what an agent has said before."""

from datetime import datetime
from typing import Literal

import nats.errors
from pydantic import AwareDatetime, ConfigDict, Field, ValidationError

from shared.frozen import Frozen
from shared.newsroom import Newsroom, is_agent_id

SUBJECT_PREFIX = "memory.recall."
PATIENCE_SECONDS = 5
LONGEST_QUERY = 2000
CANDIDATES = 24

Kind = Literal["episode", "fact", "stance"]


class Question(Frozen):
    """It has no way to name an agent: whose memory is searched follows from the subject."""

    model_config = ConfigDict(extra="forbid")

    query: str = Field(max_length=LONGEST_QUERY)
    limit: int = Field(default=5, ge=1, le=CANDIDATES)
    as_of: AwareDatetime | None = None
    """Asks what the agent held at that time, rather than now."""


class Memory(Frozen):
    kind: Kind
    post: str
    """The dispatch that it comes from."""
    at: datetime
    title: str
    text: str
    score: float
    match: float = 1
    """How well its own words answer, before its context and links are counted."""
    stance: str | None = None
    """Of a stance, the dispatch that first took it."""
    sources: tuple[str, ...] = ()
    entities: tuple[str, ...] = ()
    confidence: float = 1
    valid_from: datetime | None = None
    valid_until: datetime | None = None


class LeftOut(Frozen):
    """A match that may not be used. Its text stays behind, so that no prompt can repeat it."""

    kind: Kind
    post: str
    why: str


class Recollection(Frozen):
    memories: tuple[Memory, ...] = ()
    beliefs: tuple[str, ...] = ()
    """The charter's positions on the subject. They are not memories: nothing says that they ran."""
    left_out: tuple[LeftOut, ...] = ()
    abstained: str | None = None
    """Why there are none."""


async def recall(room: Newsroom, agent: str, query: str, limit: int = 5) -> Recollection:
    """Without memory the wire keeps filing, so a fault is an abstention and not an error."""
    if not is_agent_id(agent):
        return Recollection(abstained="There is no such agent.")
    question = Question(query=query[:LONGEST_QUERY], limit=limit).model_dump_json().encode()
    try:
        reply = await room.nats.request(SUBJECT_PREFIX + agent, question, PATIENCE_SECONDS)
        return Recollection.model_validate_json(reply.data)
    except (nats.errors.Error, ValidationError):
        return Recollection(abstained="Memory is not answering.")
