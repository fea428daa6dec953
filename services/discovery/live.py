"""The live sources. Each is fetched once for all agents, and never holds up a cycle."""

import asyncio
from collections import defaultdict
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from weakref import WeakKeyDictionary

import nats.errors
import structlog

from services.discovery.guard import Guard
from services.discovery.health import Health
from services.discovery.intake import Intake
from services.discovery.pages import Pages
from services.discovery.polls import Poll
from services.discovery.roster import Roster
from services.discovery.searches import SearchQueue
from services.discovery.settings import SourceSettings
from services.discovery.sources import Source
from services.discovery.stories import Story
from services.discovery.supply import Supply
from services.discovery.web import Web
from shared.cadence import CYCLE
from shared.charter import Charter
from shared.errors import NightdeskError
from shared.newsroom import Newsroom
from shared.runtime.ending import end

LOOK_EVERY = timedelta(seconds=30)
WAIT_FOR_STRAGGLERS = timedelta(seconds=15)
UNWANTED_AFTER = 2 * CYCLE
FORGOTTEN_AFTER = timedelta(hours=6)
NO_SOURCES = "There are no sources. Use `nightdesk sources add`, or NIGHTDESK_DEFAULT_SOURCES=true."
logger = structlog.get_logger()


class Live(Supply):
    def __init__(
        self, room: Newsroom, intake: Intake, health: Health, settings: SourceSettings
    ) -> None:
        self._room, self._intake, self._health, self._settings = room, intake, health, settings
        self._roster = Roster(settings, room.operator.state.sources)
        self._roster_seq = room.operator.state.seq
        self._guard = Guard(self._roster.hosts)
        self._web = Web(self._guard, room.clock, settings.host_gap_seconds)
        self._pages = Pages(room, self._web)
        self._untried = set(self._roster.standing)
        self._started = room.clock.now()
        self._polls: dict[Source, Poll] = {}
        self._queues: defaultdict[str, SearchQueue] = defaultdict(SearchQueue)
        self._read_to: WeakKeyDictionary[Story, int] = WeakKeyDictionary()
        self._reading: set[Story] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self.ready = not self._untried

    async def round(self) -> datetime:
        operator, now = await self._room.operator.read(), self._room.clock.now()
        if operator.seq != self._roster_seq:
            self._roster_seq = operator.seq
            self._adopt(Roster(self._settings, operator.sources))
        for source in self._roster.standing.values():
            self._poll(source, now)
        for source, poll in list(self._polls.items()):
            if not source.asked and now - poll.wanted_at < UNWANTED_AFTER:
                self._ask_if_due(poll, now)
            elif not poll.busy and now - max(poll.due, poll.wanted_at) > FORGOTTEN_AFTER:
                del self._polls[source]
        self._web.forget_idle_sites()
        self._health.keep_only({source.name for source in self._polls})
        self._check_ready()
        await self._health.post(self.down())
        await self._health.record_changes()
        return now + (LOOK_EVERY if self.ready else timedelta(seconds=1))

    def want(self, agent_id: str, charter: Charter, queries: Sequence[str], newborn: bool) -> None:
        roster, now = self._roster, self._room.clock.now()
        for source in (*roster.own(agent_id), *roster.specialist(charter.feeds)):
            self._ask_if_due(self._poll(source, now), now)
        for engine in roster.engines.values():
            queue = self._queues[engine.name]
            for search in filter(None, (engine.search(q, charter.language) for q in queries)):
                if (poll := self._poll(search, now)).is_due(now):
                    queue.put(poll, newborn)
                    if not queue.served:
                        queue.served = True
                        self._aside(self._serve(queue))

    def own(self, agent_id: str) -> frozenset[str]:
        return frozenset(source.owner for source in self._roster.own(agent_id))

    def down(self) -> str | None:
        if self._roster.empty and not self._polls:
            return NO_SOURCES
        return None if self._untried else self._health.down()

    def read(self, story: Story) -> None:
        if story not in self._reading and self._read_to.get(story) != len(story.reports):
            self._reading.add(story)
            self._aside(self._read(story))

    async def look_again(self, url: str) -> str | None:
        return await self._pages.look_again(url)

    async def settled(self) -> None:
        """Returns once nothing is being fetched."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def stop(self) -> None:
        await end(self._tasks)
        await self._web.aclose()

    def _adopt(self, roster: Roster) -> None:
        """What the operator has removed is asked no more, even if it is already queued."""
        self._roster, self._guard.hosts = roster, roster.hosts
        self._polls = {source: poll for source, poll in self._polls.items() if roster.has(source)}
        self._untried.intersection_update(roster.standing)

    def _poll(self, source: Source, now: datetime) -> Poll:
        poll = self._polls.setdefault(source, Poll(source, now))
        poll.wanted_at = now
        return poll

    def _ask_if_due(self, poll: Poll, now: datetime) -> None:
        if poll.is_due(now):
            poll.busy = True
            self._aside(self._ask(poll))

    async def _serve(self, queue: SearchQueue) -> None:
        while poll := queue.take():
            if poll.source in self._polls:
                await self._ask(poll)
        queue.served = False

    async def _ask(self, poll: Poll) -> None:
        clock, source = self._room.clock, poll.source
        try:
            items = await poll.ask(self._web, clock)
            new = await self._intake.take(items, source.owner)
        except Exception as error:  # whatever a stranger's bytes cause, it costs only this source
            fault = str(error) if isinstance(error, NightdeskError) else repr(error)
            logger.debug("source failed", source=source.name, cause=fault)
            poll.failed(clock.now())
            self._health.failed(source.name, source.concealing(fault)[:200])
        else:
            poll.succeeded(clock.now())
            self._health.answered(source.name, new, [item.report for item in items])
        poll.busy = False
        self._untried.discard(source.url)
        self._check_ready()
        if not any(other.busy for other in self._polls.values()):
            with suppress(nats.errors.Error):  # the next round posts it again
                await self._health.post(self.down())

    async def _read(self, story: Story) -> None:
        try:
            while self._read_to.get(story) != len(story.reports):
                self._read_to[story] = len(story.reports)
                await self._pages.read(story.carried)
        except Exception as error:
            del self._read_to[story]
            logger.warning("reading failed", story=story.id, cause=repr(error))
        finally:
            self._reading.discard(story)

    def _check_ready(self) -> None:
        """A first desk should see all the feeds, but one slow host must not delay it for long."""
        waited = self._room.clock.now() - self._started >= WAIT_FOR_STRAGGLERS
        self.ready = self.ready or not self._untried or (waited and self._health.any_answering())

    def _aside(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
