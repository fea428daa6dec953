"""Serves each feed whole or not at all. Redis supplies the posts; the log vouches for them."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import NamedTuple

import msgspec
from redis.exceptions import RedisError

from services.gateway.body import Body
from services.gateway.feed import Feed, post_of, stored_feed
from services.gateway.refusals import catching_up
from services.gateway.skim import skim, wanting
from services.gateway.store import Mark, Store
from shared.entry import AGENT_PREFIX
from shared.events.lifecycle import AgentCreated, AgentDeleted
from shared.events.writer import Published
from shared.log import Log, Record
from shared.newsroom import is_agent_id

TRUSTED_SECONDS = 0.02
"""One look at the log answers every request for this long. A new post is held back just as long,
so once any replica has served it, no replica still trusts a look from before it was filed."""
MOST_BEHIND = 200
"""Entries of one agent that the gateway will read from the log when Redis lacks them."""
CACHE_BYTES = 32 << 20
_BYTES_AN_ENTRY = 1024
_WANTED = wanting(AgentCreated, AgentDeleted, Published)


class _Look(NamedTuple):
    began: float
    feed: Feed
    reply: Body | None = None
    """Outlasts looks that find no new post, and with it its digest and its compressed bytes."""


class Feeds:
    def __init__(self, log: Log, store: Store) -> None:
        self._log, self._store = log, store
        self._cache: OrderedDict[str, _Look] = OrderedDict()
        self._bytes = 0
        self._looking: dict[str, asyncio.Task[_Look]] = {}

    async def reply(self, agent_id: str) -> Body | None:
        """None only if the log itself has no such agent."""
        oldest = monotonic() - TRUSTED_SECONDS
        look = self._cache.get(agent_id)
        while look is None or look.began < oldest:
            if not is_agent_id(agent_id):
                return None
            look = await asyncio.shield(self._next_look(agent_id))
        return self._served(agent_id, look, oldest)

    def in_hand(self, agent_id: str) -> Body | None:
        """What `reply` would give without waiting. None says nothing of the agent."""
        oldest, look = monotonic() - TRUSTED_SECONDS, self._cache.get(agent_id)
        return self._served(agent_id, look, oldest) if look and look.began >= oldest else None

    def _served(self, agent_id: str, look: _Look, oldest: float) -> Body | None:
        if look.began < oldest + TRUSTED_SECONDS / 2:
            # Renewed before it lapses, so that a busy feed's readers never wait for the log.
            self._next_look(agent_id)
        return look.reply if look.feed.exists else None

    def _next_look(self, agent_id: str) -> asyncio.Task[_Look]:
        if agent_id not in self._looking:
            task = self._looking[agent_id] = asyncio.create_task(self._look(agent_id))
            # If nobody was waiting, the next reader meets the same fault.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return self._looking[agent_id]

    async def _look(self, agent_id: str) -> _Look:
        try:
            began, (_, known, reply) = monotonic(), self._cache.get(agent_id, _Look(0, Feed()))
            last = await self._log.last(AGENT_PREFIX + agent_id)
            if last is None:
                return _Look(began, Feed())
            feed = known
            if Mark.of(last) != known.mark:
                feed = await self._up_to(last, await self._nearest(agent_id, known, last))
            if feed.posts > known.posts:
                await outlast_looks()
            if reply and reply.raw == feed.body:
                feed = replace(feed, body=reply.raw)
            else:
                reply = Body(feed.body, "application/json")
            return self._remember(agent_id, _Look(began, feed, reply))
        finally:
            del self._looking[agent_id]

    async def _nearest(self, agent_id: str, known: Feed, last: Record) -> Feed:
        """The most advanced copy that is of this log, and not too far behind it."""
        copies, seq = [known, Feed()], skim(last, {}).seq
        with suppress(RedisError):
            copies.append(await stored_feed(self._store, agent_id))
        for copy in sorted(copies, key=lambda copy: copy.mark, reverse=True):
            if copy.mark == Mark.of(last) or (
                seq - copy.seq <= MOST_BEHIND and await copy.mark.is_in(self._log, last.subject)
            ):
                return copy
        raise catching_up()

    async def _up_to(self, last: Record, feed: Feed) -> Feed:
        if feed.mark.position >= last.position:
            return feed
        exists, newer = feed.exists, []
        async for records in self._log.replay(feed.mark.position, last.subject):
            for record in records:
                for event, at in skim(record, _WANTED).events:
                    if isinstance(event, Published):
                        newer.append(msgspec.json.encode(post_of(event, at)))
                    else:
                        exists = isinstance(event, AgentCreated)
            last = records[-1]
        return replace(
            feed,
            mark=Mark.of(last),
            seq=skim(last, {}).seq or feed.seq,
            exists=exists,
            posts=feed.posts + len(newer),
            body=feed.body_with(newer),
        )

    def _remember(self, agent_id: str, look: _Look) -> _Look:
        if old := self._cache.pop(agent_id, None):
            self._bytes -= _size(old)
        self._cache[agent_id] = look
        self._bytes += _size(look)
        while self._bytes > CACHE_BYTES and len(self._cache) > 1:
            self._bytes -= _size(self._cache.popitem(last=False)[1])
        return look


async def outlast_looks() -> None:
    """After this, every replica's answer takes in all that the log held when it was called."""
    # An event loop's timer may fire a millisecond or so early.
    await asyncio.sleep(TRUSTED_SECONDS + 0.003)


def _size(look: _Look) -> int:
    return len(look.feed.body) + _BYTES_AN_ENTRY
