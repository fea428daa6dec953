"""Sources and models. Nothing is asked that the wire itself would not ask."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing
from datetime import datetime

from nightdesk.examination.findings import Finding
from services.discovery.archive import span
from services.discovery.guard import Guard
from services.discovery.live import NO_SOURCES
from services.discovery.polls import Poll
from services.discovery.roster import Roster
from services.discovery.settings import SourceSettings
from services.discovery.sources import Source
from services.discovery.web import Web
from shared.clock import WallClock
from shared.models.checkup import check_models
from shared.models.hints import unused_keys
from shared.newsroom import Newsroom
from shared.runtime.faults import cause_of
from shared.source_health import NOTICE, SourceHealth, SourcesHealth

SECONDS = 30
MOST_NAMED = 10
QUERY = "weather"


async def of_sources(room: Newsroom, discovery_runs: bool) -> list[Finding]:
    """A running discovery has already asked, and paces each host. Otherwise each is asked once."""
    operator = await room.operator.read()
    if archive := room.settings.archive:
        first, last = await asyncio.to_thread(span, archive)
        return [Finding("ok", "sources", f"The archive runs from {first:%F} to {last:%F}.")]
    if operator.origin == "archive":
        return [Finding("ok", "sources", "This log was made from an archive.")]
    health = await room.notices.read(NOTICE, SourcesHealth) if discovery_runs else None
    if not health:
        settings = SourceSettings.load()
        health = await _ask_each(Roster(settings, operator.sources), settings.host_gap_seconds)
    return list(judged(health, room.clock.now()))


def judged(health: SourcesHealth, now: datetime) -> Iterator[Finding]:
    """A wire outlives a few dead feeds, so they fail it only once they are half of them."""
    troubled = [source for source in health.sources if source.state(now) != "ok"]
    failed = health.down or 2 * len(troubled) >= len(health.sources) > 0
    said = health.summary(now) if health.sources or health.down else "None has answered yet."
    yield Finding("FAIL" if failed else "ok", "sources", said)
    yield from (Finding("warn", "source", source.line(now)) for source in troubled[:MOST_NAMED])
    if len(troubled) > MOST_NAMED:
        yield Finding("warn", "source", f"And {len(troubled) - MOST_NAMED} more.")


async def _ask_each(roster: Roster, gap: float) -> SourcesHealth:
    clock = WallClock()
    searches = (engine.search(QUERY, "en") for engine in roster.engines.values())
    sources = [*roster.standing.values(), *filter(None, searches)]
    async with aclosing(Web(Guard(roster.hosts), clock, gap)) as web:
        each = await asyncio.gather(*(_ask(source, web) for source in sources))
    down = NO_SOURCES if roster.empty else None
    return SourcesHealth(at=clock.now(), sources=tuple(each), down=down)


async def _ask(source: Source, web: Web) -> SourceHealth:
    now = WallClock().now()
    try:
        items = await asyncio.wait_for(Poll(source, now).ask(web, WallClock()), SECONDS)
    except Exception as error:  # whatever a stranger's bytes cause, it costs only this source
        return SourceHealth(name=source.name, since=now, failures=1, fault=cause_of(error))
    latest = max((item.report.published for item in items), default=None)
    return SourceHealth(name=source.name, since=now, items=len(items), last_new_at=latest)


async def of_models(room: Newsroom) -> AsyncIterator[Finding]:
    operator, checkups = await room.operator.read(), await check_models(room)
    for one in checkups:
        said = f"{one.provider}/{one.model}: {one.detail}"
        yield Finding("ok" if one.ok else "FAIL", "model", said)
    if not checkups:
        yield Finding("ok", "models", "None is enabled, so the house editor judges and writes.")
    for provider, grant in operator.models.items():
        if grant.expires:
            yield Finding("warn", "model", f"{provider} is enabled until {grant.expires:%F %R}.")
    for hint in unused_keys(operator, room.settings.data):
        yield Finding("warn", "model", hint)
