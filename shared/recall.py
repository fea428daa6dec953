"""How the editor and the writer ask memory what an agent has said before."""

from datetime import datetime
from typing import Literal

import nats.errors
from pydantic import ValidationError

from shared.frozen import Frozen
from shared.newsroom import Newsroom

SUBJECT = "memory.recall"
PATIENCE_SECONDS = 5


class Question(Frozen):
    agent: str
    query: str
    limit: int = 5


class Memory(Frozen):
    kind: Literal["episode", "fact", "stance"]
    post: str
    """The dispatch that it comes from."""
    at: datetime
    title: str
    text: str
    score: float


class Recollection(Frozen):
    memories: tuple[Memory, ...] = ()
    abstained: str | None = None
    """Why there are none."""


async def recall(room: Newsroom, agent: str, query: str, limit: int = 5) -> Recollection:
    """Never raises: without memory the wire keeps filing, and makes no callbacks."""
    question = Question(agent=agent, query=query, limit=limit).model_dump_json().encode()
    try:
        reply = await room.nats.request(SUBJECT, question, timeout=PATIENCE_SECONDS)
        return Recollection.model_validate_json(reply.data)
    except (nats.errors.Error, ValidationError):
        return Recollection(abstained="Memory is not answering.")
