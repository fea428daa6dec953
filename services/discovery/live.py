"""The live sources. Each is fetched once for all agents, and never holds up a cycle."""

import asyncio
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

import nats.errors
import structlog

from services.discovery.guard import Guard
from services.discovery.health import Health
from services.discovery.intake import Intake
from services.discovery.pages import Pages
from services.discovery.polls import Poll
from services.discovery.settings import SourceSettings
from services.discovery.sources import Source, feed, searches, standing_feeds
from services.discovery.stories import Story
from services.discovery.supply import Supply
from services.discovery.web import Web
from shared.errors import NightdeskError
from shared.links import is_web_link
from shared.newsroom import Newsroom

LOOK_EVERY = timedelta(seconds=30)
WAIT_FOR_STRAGGLERS = timedelta(seconds=15)
UNWANTED_AFTER = timedelta(hours=6)
logger = structlog.get_logger()


class Live(Supply):
    def __init__(
        self, room: Newsroom, intake: Intake, health: Health, settings: SourceSettings
    ) -> None:
        self._room, self._intake, self._health, self._settings = room, intake, health, settings
        guard = Guard(settings.named_hosts(), open_web=settings.default_sources)
        self._web = Web(guard, room.clock, settings.host_gap_seconds)
        self._pages = Pages(room, self._web)
        self._standing = standing_feeds(settings)
        self._untried = {source.url for source in self._standing}
        self._started = room.clock.now()
        self._polls: dict[tuple[str, str], Poll] = {}
        self._reading: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self.ready = not self._standing

    async def round(self) -> datetime:
        now = self._room.clock.now()
        for source in self._standing:
            self._ask_if_due(source, now)
        self._polls = {
            key: poll
            for key, poll in self._polls.items()
            if poll.busy or poll.due + UNWANTED_AFTER > now
        }
        self._web.forget_idle_sites()
        self._health.keep_only({poll.source.name for poll in self._polls.values()})
        self._check_ready()
        await self._health.post(self.down())
        return now + (LOOK_EVERY if self.ready else timedelta(seconds=1))

    def want(self, agent_id: str, queries: Sequence[str], feeds: Sequence[str]) -> None:
        settings, now = self._settings, self._room.clock.now()
        for url in filter(is_web_link, feeds):
            if settings.may_contact(url):
                self._ask_if_due(feed(url), now)
        for query in queries:
            for search in searches(settings, query):
                self._ask_if_due(search, now)

    def down(self) -> str | None:
        settings = self._settings
        if not (self._standing or self._polls or settings.hacker_news_url or settings.arxiv_url):
            return "There are no sources. Set NIGHTDESK_FEEDS, or NIGHTDESK_DEFAULT_SOURCES=true."
        return None if self._untried else self._health.down()

    async def read(self, story: Story) -> None:
        if story.id not in self._reading:
            self._reading.add(story.id)
            self._aside(self._read(story))

    async def settled(self) -> None:
        """Returns once nothing is being fetched."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self.settled()
        await self._web.aclose()

    def _ask_if_due(self, source: Source, now: datetime) -> None:
        poll = self._polls.setdefault((source.url, source.query), Poll(source, now))
        if not poll.busy and poll.due <= now:
            poll.busy = True
            self._aside(self._ask(poll))

    async def _ask(self, poll: Poll) -> None:
        clock, source = self._room.clock, poll.source
        try:
            new = await self._intake.take(await poll.ask(self._web, clock))
        except Exception as error:  # whatever a stranger's bytes cause, it costs only this source
            fault = str(error) if isinstance(error, NightdeskError) else repr(error)[:200]
            logger.debug("source failed", source=source.name, cause=fault)
            poll.failed(clock.now())
            self._health.failed(source.name, fault)
        else:
            poll.succeeded(clock.now())
            self._health.answered(source.name, new)
        poll.busy = False
        self._untried.discard(source.url)
        self._check_ready()
        if not any(other.busy for other in self._polls.values()):
            with suppress(nats.errors.Error):  # the next round posts it again
                await self._health.post(self.down())

    async def _read(self, story: Story) -> None:
        try:
            await self._pages.read(story.reports)
        except Exception as error:
            logger.warning("reading failed", story=story.id, cause=repr(error))
        finally:
            self._reading.discard(story.id)

    def _check_ready(self) -> None:
        """A first desk should see all the feeds, but one slow host must not delay it for long."""
        waited = self._room.clock.now() - self._started >= WAIT_FOR_STRAGGLERS
        self.ready = self.ready or not self._untried or (waited and self._health.any_answering())

    def _aside(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
