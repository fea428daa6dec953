"""The operator's records of what is read, and discovery's of how it fares. All on one subject."""

from typing import Literal

from shared.events.base import BaseEvent

SourceState = Literal["ok", "stale", "failing"]


class FeedAdded(BaseEvent):
    type: Literal["FeedAdded"] = "FeedAdded"
    url: str
    title: str = ""
    agent: str | None = None
    """None for all agents."""
    private_host: bool = False
    """The operator typed a host that has a private address, and so allowed it."""
    by: str


class FeedRemoved(BaseEvent):
    type: Literal["FeedRemoved"] = "FeedRemoved"
    url: str
    agent: str | None = None
    by: str


class SearchEnabled(BaseEvent):
    type: Literal["SearchEnabled"] = "SearchEnabled"
    engine: str
    by: str


class SearchDisabled(BaseEvent):
    type: Literal["SearchDisabled"] = "SearchDisabled"
    engine: str
    by: str


class SourceHealthChanged(BaseEvent):
    """A source has gone stale, has failed three times running, or has recovered."""

    type: Literal["SourceHealthChanged"] = "SourceHealthChanged"
    name: str
    state: SourceState
    fault: str = ""


SourcesEvent = FeedAdded | FeedRemoved | SearchEnabled | SearchDisabled | SourceHealthChanged
