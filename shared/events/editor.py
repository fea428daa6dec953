"""What the editor records."""

from datetime import datetime
from typing import Literal

from shared.charter import Charter
from shared.events.base import BaseEvent
from shared.frozen import Frozen

HOUSE = "house"
"""The author or judge when no model was used."""


class CharterStarted(BaseEvent):
    """A claim on asking a model for the charter. If that fails, `until` is also the next try."""

    type: Literal["CharterStarted"] = "CharterStarted"
    until: datetime


class CharterWritten(BaseEvent):
    type: Literal["CharterWritten"] = "CharterWritten"
    charter: Charter
    author: str


class DeskOpened(BaseEvent):
    type: Literal["DeskOpened"] = "DeskOpened"
    stories: tuple[str, ...]
    until: datetime
    judge: Literal["house", "model"]


class DeskAdjourned(BaseEvent):
    """The judge failed. Its stories are neither spiked nor held."""

    type: Literal["DeskAdjourned"] = "DeskAdjourned"
    reason: str
    until: datetime
    seen: bool
    """Whether a model saw the desk, in which case the sitting counts against the day's."""


class Verdict(BaseEvent):
    story: str
    title: str
    url: str
    outlets: int
    """As the story stood when it was judged."""
    score: int
    reason: str
    judge: str


class Spiked(Verdict):
    type: Literal["Spiked"] = "Spiked"


class Held(Verdict):
    type: Literal["Held"] = "Held"
    until: datetime


class Rival(Frozen):
    story: str
    title: str
    outlets: int
    score: int
    verdict: Literal["spiked", "held"]
    reason: str


class Selected(Verdict):
    """`url` and `title` are the report that the dispatch should lead with."""

    type: Literal["Selected"] = "Selected"
    rivals: tuple[Rival, ...] = ()
    """What it beat on this desk, best first."""
    breaking: bool = False
    """It takes an extra slot."""
    follows: str | None = None
    """The earlier dispatch of which it is a material development."""
    development: tuple[str, ...] = ()
    """Of a follow-up, the URLs of the reports that say what has changed."""


EditorEvent = (
    CharterStarted | CharterWritten | DeskOpened | DeskAdjourned | Spiked | Held | Selected
)
