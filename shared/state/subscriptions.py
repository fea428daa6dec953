"""What the operator has added to the wire's sources, and taken from them."""

from pydantic import BaseModel

from shared.events import Event
from shared.events.sources import (
    FeedAdded,
    FeedRemoved,
    SearchDisabled,
    SearchEnabled,
    SourceHealthChanged,
    SourceState,
)

_EVERYONE = ""


class Subscriptions(BaseModel):
    feeds: dict[str, dict[str, FeedAdded]] = {}
    """By agent, then by URL."""
    removed: list[str] = []
    """Not read for all agents, even if the defaults, a setting or a charter name them."""
    searches: dict[str, bool] = {}
    troubled: dict[str, SourceState] = {}

    def of(self, agent: str | None) -> dict[str, FeedAdded]:
        """One agent's own feeds, or those added for all."""
        return self.feeds.get(agent or _EVERYONE, {})

    def added(self) -> list[FeedAdded]:
        return [feed for feeds in self.feeds.values() for feed in feeds.values()]

    def on(self, event: Event) -> None:
        match event:
            case FeedAdded():
                self.feeds.setdefault(event.agent or _EVERYONE, {})[event.url] = event
                if not event.agent and event.url in self.removed:
                    self.removed.remove(event.url)
            case FeedRemoved():
                self.of(event.agent).pop(event.url, None)
                if not event.agent:
                    self.removed.append(event.url)
            case SearchEnabled() | SearchDisabled():
                self.searches[event.engine] = isinstance(event, SearchEnabled)
            case SourceHealthChanged(state="ok"):
                self.troubled.pop(event.name, None)
            case SourceHealthChanged():
                self.troubled[event.name] = event.state
