"""The wire's sources and how each is doing, as the commands print them."""

from collections.abc import Iterator
from datetime import datetime

from services.discovery.engines import ENGINES
from services.discovery.roster import Roster
from services.discovery.sources import Source
from shared.source_health import SourcesHealth
from shared.state.subscriptions import Subscriptions

MOST_SHOWN = 10


def listing(
    roster: Roster,
    records: Subscriptions,
    agents: dict[str, list[Source]],
    health: SourcesHealth | None,
    now: datetime,
) -> Iterator[str]:
    """`agents` holds each one's own and specialist feeds, under its heading."""
    scores = {source.name: source.score(now) for source in health.sources} if health else {}

    def line(label: str, name: str) -> str:
        return f"  {label}: {scores.get(name, 'not asked yet')}"

    def feed(label: str, source: Source) -> str:
        """Health and `status` know it only by its name."""
        return f"{line(label, source.name)} [{source.name}]"

    yield "Searches"
    for key, engine in ENGINES.items():
        why = f" ({engine.restriction})" if engine.restriction else ""
        yield line(key, engine.name) if key in roster.engines else f"  {key}: off{why}"
    yield "Feeds for all agents" if roster.standing else "There are no feeds for all agents."
    for url, source in sorted(roster.standing.items()):
        added = records.of(None).get(url)
        yield feed(f"{url} (added by {added.by})" if added else url, source)
    for heading, sources in agents.items():
        if sources:
            yield heading
        for source in sources:
            yield feed(source.url if source.owner else f"{source.url} (charter)", source)


def standing(health: SourcesHealth | None, now: datetime, every: bool) -> Iterator[str]:
    """Those in trouble come first."""
    if not health:
        yield "Sources: none has been asked yet."
        return
    yield f"Sources: {health.summary(now)}"
    ranked = sorted(health.sources, key=lambda s: (s.state(now) == "ok", -s.failures, -s.items))
    shown = ranked if every else ranked[:MOST_SHOWN]
    yield from (source.line(now) for source in shown)
    if rest := len(ranked) - len(shown):
        yield f"and {rest} more, which `nightdesk status --sources` shows"
