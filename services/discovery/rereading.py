"""Reads each dispatch's sources again after 6, 24 and 72 hours, and records what has changed."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from datetime import datetime

from services.discovery.rereading_notices import withdrawal
from services.discovery.rereading_revisions import holds, revision
from shared.events import Event
from shared.events.corrections import SourceChanged, SourcesReread
from shared.newsroom import Newsroom
from shared.state.agent import Agent
from shared.state.corrections import Watch

LookAgain = Callable[[str], Awaitable[str | None]]


class Rereading:
    def __init__(self, room: Newsroom, look_again: LookAgain) -> None:
        self._room, self._look_again = room, look_again

    async def step(self, agent_id: str) -> datetime | None:
        """It follows the agent's cycle, which has just brought the journal up to date."""
        journal, now = self._room.agent(agent_id), self._room.clock.now()
        for watch in _watches(journal.state):
            if watch.due and watch.due <= now:
                await self._reread(agent_id, watch.model_copy(deep=True))
        return min((watch.due for watch in _watches(journal.state) if watch.due), default=None)

    async def _reread(self, agent_id: str, watch: Watch) -> None:
        urls = sorted({passage.url for passage in watch.post.passages} - {*watch.withdrawn})
        pages = dict(zip(urls, await asyncio.gather(*map(self._look_again, urls)), strict=True))
        first = {
            url: article.text
            for url in urls
            if pages[url] and (article := await self._room.clippings.article(url))
        }
        found = await asyncio.to_thread(compared, watch, first, pages)

        def still_due(agent: Agent, _now: datetime) -> list[Event]:
            current = agent.corrections.watches.get(watch.post.id)
            return found if current and current.due == watch.due else []

        await self._room.agent(agent_id).decide("rereading", still_due)


def compared(
    watch: Watch, first: Mapping[str, str], pages: Mapping[str, str | None]
) -> list[Event]:
    """`first` has the pages as they were read for the dispatch, and `pages` as they are now."""
    changes = (
        change
        for url, page in pages.items()
        if page
        for change in _changes(watch, url, first.get(url, ""), page)
    )
    passages = enumerate(watch.post.passages)
    reading = SourcesReread(
        post=watch.post.id,
        unread=tuple(url for url, page in pages.items() if not page),
        standing=tuple(n for n, p in passages if holds(pages.get(p.url) or "", p.text)),
    )
    return [*changes, reading]


def _changes(watch: Watch, url: str, first: str, page: str) -> Iterator[SourceChanged]:
    post = watch.post
    cited = {n: passage.text for n, passage in enumerate(post.passages) if passage.url == url}
    if (notice := withdrawal(page)) and not withdrawal("\n".join((first, *cited.values()))):
        yield SourceChanged(
            post=post.id, url=url, passage=min(cited), change=notice.change, text=notice.text
        )
        return
    for place, passage in cited.items():
        # A feed's summary that was never on the page cannot have changed there.
        was_there = place in watch.standing or holds(first, passage)
        told = " ".join(s.text for s in post.sentences if place in s.passages)
        if (
            was_there
            and place not in watch.settled
            and (new := revision(passage, told, first, page))
        ):
            yield SourceChanged(
                post=post.id,
                url=url,
                passage=place,
                change="revised" if new.particulars else "reversed",
                text=new.text,
                particulars=new.particulars,
            )


def _watches(agent: Agent) -> list[Watch]:
    return list(agent.corrections.watches.values()) if agent.working else []
