"""What a live wire reads: the defaults and the settings, as the operator's records amend them."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from services.discovery.engines import ENGINES, Engine
from services.discovery.guard import Hosts
from services.discovery.settings import SourceSettings
from services.discovery.sources import Source, default_feeds, feed, own_feed
from shared.links import is_web_link
from shared.state.subscriptions import Subscriptions


class Roster:
    def __init__(self, settings: SourceSettings, records: Subscriptions) -> None:
        self._removed = frozenset(records.removed)
        chosen = [*map(feed, (*records.of(None), *settings.feeds))]
        defaults = default_feeds() if settings.default_sources else ()
        self.standing = {s.url: s for s in (*chosen, *defaults) if s.url not in self._removed}
        """The feeds that are read for all agents, by URL."""
        self._own = {
            agent: [own_feed(url) for url in urls if url not in self.standing]
            for agent, urls in records.feeds.items()
            if agent
        }
        self._owned = {source for sources in self._own.values() for source in sources}
        self.engines: dict[str, Engine] = {}
        for key, engine in ENGINES.items():
            endpoint = settings.endpoint(key)
            unasked = not engine.restriction and (settings.default_sources or endpoint)
            if records.searches.get(key, unasked):
                self.engines[key] = engine._replace(url=endpoint or engine.url)
        added = records.added()
        endpoints = [engine.url for engine in self.engines.values()]
        self.hosts = Hosts(
            named=settings.named_hosts() | _hosts(f.url for f in added if f.private_host),
            listed=_hosts([*(f.url for f in added), *endpoints]),
            open_web=settings.default_sources,
        )

    @property
    def empty(self) -> bool:
        return not (self.standing or self.engines or self._owned)

    def own(self, agent_id: str) -> list[Source]:
        return self._own.get(agent_id, [])

    def has(self, source: Source) -> bool:
        if source.asked:
            return any(engine.name == source.name for engine in self.engines.values())
        if source.owner:
            return source in self._owned
        return source == self.standing.get(source.url) or bool(self.specialist([source.url]))

    def specialist(self, urls: Iterable[str]) -> list[Source]:
        """Those of a charter's feeds that may be read, and are not already."""
        return [
            feed(url)
            for url in filter(is_web_link, urls)
            if url not in self.standing and url not in self._removed
            if self.hosts.admits(urlsplit(url).hostname or "")
        ]


def _hosts(urls: Iterable[str]) -> frozenset[str]:
    return frozenset(urlsplit(url).hostname or "" for url in urls)
