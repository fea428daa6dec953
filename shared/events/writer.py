"""What the writer records."""

from datetime import datetime
from typing import Literal

from shared.events.base import BaseEvent
from shared.frozen import Frozen

DispatchKind = Literal["dispatch", "follow_up", "correction"]


class DraftStarted(BaseEvent):
    type: Literal["DraftStarted"] = "DraftStarted"
    story: str
    until: datetime


class DraftDeferred(BaseEvent):
    """No model could be had. The story keeps its slot."""

    type: Literal["DraftDeferred"] = "DraftDeferred"
    story: str
    reason: str
    until: datetime


class DraftRefused(BaseEvent):
    """The slot goes to the next story."""

    type: Literal["DraftRefused"] = "DraftRefused"
    story: str
    title: str
    reason: str
    findings: tuple[str, ...] = ()


class Passage(Frozen):
    url: str
    publisher: str
    text: str


class Sentence(Frozen):
    text: str
    kind: Literal["fact", "opinion", "callback"]
    passages: tuple[int, ...] = ()
    """Positions in the dispatch's `passages`."""
    recalls: str | None = None
    """The earlier dispatch behind a callback."""


class Published(BaseEvent):
    """Filed at its entry's time."""

    type: Literal["Published"] = "Published"
    id: str
    story: str
    kind: DispatchKind = "dispatch"
    refers_to: str | None = None
    """The dispatch that this follows up or corrects."""
    beat: str
    title: str
    text: str
    rationale: str
    sources: tuple[str, ...]
    sentences: tuple[Sentence, ...]
    """`text` is these, joined."""
    passages: tuple[Passage, ...]
    author: str
    repaired: tuple[str, ...] = ()
    """What the fact check found in the first draft, if it took a second."""


WriterEvent = DraftStarted | DraftDeferred | DraftRefused | Published
