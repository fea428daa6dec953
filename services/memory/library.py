"""Every agent's memory. A shelf is fetched when it is asked for, and put away to make room."""

import asyncio
from typing import Self

from nats.js.api import ObjectStoreConfig
from nats.js.errors import BucketNotFoundError
from nats.js.object_store import ObjectStore

from services.memory.reader import NO_SUCH_AGENT, Reader
from shared.embeddings import Embedder, embedder
from shared.entry import AGENT_PREFIX
from shared.newsroom import Newsroom, is_agent_id
from shared.recall import Question, Recollection

BUCKET = "nightdesk_memory"
MOST_OPEN_RECORDS = 40_000


class Library:
    def __init__(self, room: Newsroom, model: Embedder, saved: ObjectStore) -> None:
        self._room, self._model, self._saved = room, model, saved
        self._readers: dict[str, Reader] = {}
        """The one longest unused comes first."""

    @classmethod
    async def of(cls, room: Newsroom) -> Self:
        jetstream = room.nats.jetstream()
        try:
            saved = await jetstream.object_store(BUCKET)
        except BucketNotFoundError:
            config = ObjectStoreConfig(bucket=BUCKET, replicas=room.settings.stream_replicas)
            saved = await jetstream.create_object_store(BUCKET, config)
        return cls(room, await asyncio.to_thread(embedder, room.settings.embedding_model), saved)

    async def answer(self, agent: str, question: Question) -> Recollection:
        if agent not in self._readers and not (
            is_agent_id(agent) and await self._room.log.last(AGENT_PREFIX + agent)
        ):
            return NO_SUCH_AGENT
        reader = self._readers.pop(agent, None) or Reader(
            self._room, agent, self._model, self._saved
        )
        self._readers[agent] = reader
        answer = await reader.answer(question)
        while sum(len(each.shelf.cards) for each in self._readers.values()) > MOST_OPEN_RECORDS:
            del self._readers[next(iter(self._readers))]
        return answer
