"""Wires memory: answers recall requests from what each agent has filed."""

import asyncio
from collections.abc import Mapping

from shared import recall
from shared.embeddings import embedder
from shared.newsroom import Newsroom
from shared.recall import Question, Recollection
from shared.service import Responder, Service

RELATED = 0.5


class Memory(Service):
    name = "memory"

    def __init__(self, room: Newsroom) -> None:
        self._room = room

    async def start(self) -> None:
        self._model = await asyncio.to_thread(embedder, self._room.settings.embedding_model)

    def responders(self) -> Mapping[str, Responder]:
        return {recall.SUBJECT: self._answer}

    async def _answer(self, request: bytes) -> bytes:
        return (
            (await self._recall(Question.model_validate_json(request))).model_dump_json().encode()
        )

    async def _recall(self, question: Question) -> Recollection:
        journal = await self._room.find_agent(question.agent)
        filed = list(journal.state.wire.filed) if journal else []
        vectors = await self._model.embed_aside([question.query, *(post.title for post in filed)])
        scores = (vectors[1:] @ vectors[0]).tolist()
        memories = [
            recall.Memory(
                kind="episode", post=p.id, at=p.at, title=p.title, text=p.title, score=score
            )
            for p, score in zip(filed, scores, strict=True)
            if score >= RELATED
        ]
        if not memories:
            return Recollection(abstained="Nothing that this agent has filed is related.")
        return Recollection(
            memories=tuple(sorted(memories, key=lambda m: -m.score)[: question.limit])
        )
