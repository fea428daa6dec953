"""A wire as server-sent events. An event's id is its dispatch's number, so any replica resumes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from time import monotonic

from litestar import get
from litestar.params import FromPath
from litestar.response import ServerSentEvent, ServerSentEventMessage

from services.gateway.api import ANY_ORIGIN, AnyRequest
from services.gateway.pages.paging import number_in
from services.gateway.refusals import Refusal, unavailable
from services.gateway.views import Views
from shared.runtime.faults import OUTAGES

LOOK_SECONDS = 0.5
PULSE_SECONDS = 15
"""Proxies close a connection that stays silent."""
MOST_STREAMS = 1000
_BATCH = 100


class Streams:
    def __init__(self, views: Views) -> None:
        self._views, self.open = views, 0
        self._asked: set[str] = set()
        self._look: asyncio.Task[dict[str, bytes | None]] | None = None

    async def follow(self, agent_id: str, sent: int) -> AsyncIterator[ServerSentEventMessage]:
        """An outage or a deletion ends the stream. The reader's next request learns which."""
        self.open += 1
        try:
            with suppress(Refusal, *OUTAGES):
                yield ServerSentEventMessage(data=None, id=sent, retry=2000)
                while True:
                    _, (mark, posts) = await self._views.agent(
                        agent_id,
                        ("HGET", f"agent:{agent_id}", "mark"),
                        ("LRANGE", f"posts:{agent_id}", str(sent), str(sent + _BATCH - 1)),
                    )
                    for post in posts:
                        sent += 1
                        yield ServerSentEventMessage(post, "dispatch", sent)
                    if len(posts) < _BATCH:
                        yield ServerSentEventMessage(mark.split()[0], "desk")
                        while not await self._moves(agent_id, mark):
                            yield ServerSentEventMessage(data=None, comment="")
        finally:
            self.open -= 1

    async def _moves(self, agent_id: str, mark: bytes) -> bool:
        """Whether the agent's log grows before the next pulse is due."""
        pulse = monotonic() + PULSE_SECONDS
        while monotonic() < pulse:
            self._asked.add(agent_id)
            self._look = self._look or asyncio.create_task(self._next_look())
            if (await asyncio.shield(self._look)).get(agent_id) != mark:
                return True
        return False

    async def _next_look(self) -> dict[str, bytes | None]:
        """One question to Redis serves every open stream."""
        await asyncio.sleep(LOOK_SECONDS)
        asked, self._asked, self._look = list(self._asked), set(), None
        with suppress(*OUTAGES):
            marks = await self._views.store.read(*(("HGET", f"agent:{a}", "mark") for a in asked))
            return dict(zip(asked, marks, strict=True))
        return {}


@get("/wire/{agent_id:str}/events", media_type="text/event-stream", tags=["Readers"])
async def events(request: AnyRequest, agent_id: FromPath[str]) -> ServerSentEvent:
    """Each new post as a `dispatch` event, from `Last-Event-ID` or `?after=` if either is given."""
    streams: Streams = request.app.state.streams
    agent, _ = await request.app.state.views.agent(agent_id)
    if streams.open >= MOST_STREAMS:
        raise unavailable(f"This gateway already has {MOST_STREAMS:,} streams open.")
    given = request.headers.get("last-event-id") or request.query_params.get("after")
    after = number_in(given, "after", least=0)
    sent = agent.published if after is None else min(after, agent.published)
    return ServerSentEvent(streams.follow(agent_id, sent), headers=ANY_ORIGIN)
