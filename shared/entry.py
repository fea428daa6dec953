"""One decision as the log stores it, and the subjects it is stored under."""

import hashlib
from datetime import datetime
from typing import Literal

from shared.events import Event
from shared.frozen import Frozen

LOG_SUBJECTS = "log.>"
OPERATOR_SUBJECT = "log.operator"
AGENT_PREFIX = "log.agent."
BUDGET_PREFIX = "log.budget."


class Entry(Frozen):
    format: Literal[1] = 1
    subject: str
    seq: int
    """Counts from 1 on each subject."""
    at: datetime
    cause: str
    by: str
    """A mark of its writer, so that no two writers can produce the same bytes."""
    prev: str
    """The digest of the subject's previous entry; empty for the first."""
    events: tuple[Event, ...]

    @property
    def agent(self) -> str | None:
        return agent_of(self.subject)


def agent_of(subject: str) -> str | None:
    return subject.removeprefix(AGENT_PREFIX) if subject.startswith(AGENT_PREFIX) else None


def digest(raw: bytes) -> str:
    """Taken over the stored bytes, so that it never depends on how a later version serialises."""
    return hashlib.sha256(raw).hexdigest()
