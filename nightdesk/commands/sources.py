"""`nightdesk sources`: the operator's records of what is read."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from cyclopts import App, Parameter

from nightdesk.fetching import contents, web_for
from nightdesk.premises import DataOption, existing, newsroom_at
from nightdesk.signature import Note, user
from nightdesk.source_list import listing
from nightdesk.terminal import one_line
from services.discovery.engines import ENGINES
from services.discovery.finding import find_feed, link_of
from services.discovery.guard import has_private_address
from services.discovery.opml import read_opml, write_opml
from services.discovery.roster import Roster
from services.discovery.settings import SourceSettings
from services.discovery.subscribing import additions, removal
from services.gateway.roster import named
from shared.clock import WallClock
from shared.errors import NightdeskError
from shared.events.sources import FeedAdded, SearchDisabled, SearchEnabled
from shared.newsroom import Newsroom
from shared.source_health import NOTICE, SourcesHealth

sources = App(name="sources", help="Add, list, remove, import or export sources.")
AgentOption = Annotated[
    str | None, Parameter(help="An agent's id, name or domain. Default: all agents.")
]
By = Annotated[Note, Parameter(help="Who decides it, for the log. Default: your user name.")]


@sources.command
async def add(
    source: str,
    /,
    *,
    agent: AgentOption = None,
    personal_use: bool = False,
    unchecked: bool = False,
    by: By = "",
    data: DataOption = None,
) -> None:
    """Read a feed, a site's feed or an arXiv category, or turn a search on.

    Args:
        source: A feed or site URL, `arxiv:CATEGORY`, or a search as `sources list` names it.
        personal_use: State that this wire is personal and non-commercial, as some searches require.
        unchecked: Record the URL as a feed without fetching it first.
    """
    if engine := ENGINES.get(key := source.strip().lower()):
        if engine.restriction and not personal_use:
            raise NightdeskError(
                f"{engine.name} is off because {engine.restriction}. If that describes this wire, "
                "say so with --personal-use, which the log records."
            )
        await _switch(SearchEnabled(engine=key, by=by or user()), agent, data)
        return
    url = typed = link_of(source)
    async with newsroom_at(data) as room:
        owner, found = await _owner(room, agent), ""
        if not unchecked:
            url, count = await _find(typed)
            found = f" It lists {count} item{'s' * (count != 1)}."
        host = urlsplit(typed).hostname or ""
        private = urlsplit(url).hostname == host and await has_private_address(host)
        feed = FeedAdded(url=url, agent=owner, private_host=private, by=by or user())
        added = await _record(room, [feed])
    print(one_line(f"Added {url} for {_whom(owner)}.{found}" if added else f"Already reads {url}."))


@sources.command
async def remove(
    source: str, /, *, agent: AgentOption = None, by: By = "", data: DataOption = None
) -> None:
    """Stop reading a feed, even a default one, or turn a search off.

    Args:
        source: As `sources list` shows it.
    """
    if (key := source.strip().lower()) in ENGINES:
        await _switch(SearchDisabled(engine=key, by=by or user()), agent, data)
        return
    url, settings = link_of(source), SourceSettings.load()
    async with newsroom_at(data) as room:
        owner = await _owner(room, agent)
        charters = [(await room.agent(each).read()).charter for each in await room.agent_ids()]
        chartered = any(url in charter.feeds for charter in charters if charter)
        await room.operator.decide(
            "operator",
            lambda state, _: removal(state.sources, settings, url, owner, chartered, by or user()),
        )
    print(one_line(f"Removed {url} for {_whom(owner)}."))


@sources.command(name="list")
async def list_sources(*, agent: AgentOption = None, data: DataOption = None) -> None:
    """Show each source, its yield and the time since its last new item."""
    async with newsroom_at(existing(data)) as room:
        records, owner = (await room.operator.read()).sources, await _owner(room, agent)
        roster, agents = Roster(SourceSettings.load(), records), {}
        for each in [owner] if owner else await room.agent_ids():
            if (state := await room.agent(each).read()).exists and state.persona:
                specialist = roster.specialist(state.charter.feeds if state.charter else ())
                agents[f"Feeds of {state.persona.name}, {each}"] = [*roster.own(each), *specialist]
        health = await room.notices.read(NOTICE, SourcesHealth)
        for line in listing(roster, records, agents, health, room.clock.now()):
            print("  " * line.startswith(" ") + one_line(line))


@sources.command(name="import")
async def import_opml(
    file: Path, /, *, agent: AgentOption = None, by: By = "", data: DataOption = None
) -> None:
    """Add the feeds in an OPML file. None is fetched now, and none may be at a private address.

    Args:
        file: As a feed reader exports it.
    """
    try:
        listed = read_opml(contents(file), lambda fault: print(one_line(fault), file=sys.stderr))
    except NightdeskError as cause:
        raise NightdeskError(f"Cannot import {file}: {cause}.") from None
    async with newsroom_at(data) as room:
        owner, by = await _owner(room, agent), by or user()
        feeds = [FeedAdded(url=u, title=title, agent=owner, by=by) for u, title in listed.items()]
        added = await _record(room, feeds)
    known = "; the rest are read already" if added < len(feeds) else ""
    print(f"Added {added} of {len(feeds)} feeds for {_whom(owner)}{known}.")


@sources.command
async def export(*, agent: AgentOption = None, data: DataOption = None) -> None:
    """Print as OPML the feeds that were added for all agents, or for one."""
    async with newsroom_at(existing(data)) as room:
        feeds = (await room.operator.read()).sources.of(await _owner(room, agent))
    sys.stdout.buffer.write(write_opml(feeds.values()))


async def _find(url: str) -> tuple[str, int]:
    try:
        async with web_for(url) as web:
            return await find_feed(web, url, WallClock().now())
    except NightdeskError as cause:
        fault = one_line(f"Cannot read {url}: {str(cause).rstrip('.')}.")
        raise NightdeskError(f"{fault} To add it all the same, give --unchecked.") from None


async def _record(room: Newsroom, feeds: Sequence[FeedAdded]) -> int:
    settings, added = SourceSettings.load(), 0
    while entry := await room.operator.decide(
        "operator", lambda state, _: additions(state.sources, settings, feeds)
    ):
        added += len(entry.events)
    if room.operator.state.origin == "archive":
        print("This wire was made from an archive, and reads nothing else.", file=sys.stderr)
    return added


async def _switch(
    record: SearchEnabled | SearchDisabled, agent: str | None, data: Path | None
) -> None:
    if agent is not None:
        raise NightdeskError("A search is on or off for all agents. Leave out --agent.")
    async with newsroom_at(data) as room:
        await room.operator.append("operator", record)
    print(
        f"{ENGINES[record.engine].name} is {'on' if isinstance(record, SearchEnabled) else 'off'}."
    )


async def _owner(room: Newsroom, agent: str | None) -> str | None:
    return None if agent is None else await named(room, agent)


def _whom(owner: str | None) -> str:
    return f"agent {owner}" if owner else "all agents"
