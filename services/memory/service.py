"""Wires memory: any replica answers a recall request, for the agent that its subject names."""

import asyncio
from contextlib import suppress

import nats.errors
import structlog
from nats.aio.msg import Msg
from pydantic import ValidationError

from services.memory.library import Library
from shared.errors import causes
from shared.newsroom import Newsroom
from shared.recall import SUBJECT_PREFIX, Question, Recollection
from shared.runtime.ending import end
from shared.runtime.service import Service

MOST_WAITING = 1000
logger = structlog.get_logger()


class Memory(Service):
    name = "memory"
    per_agent = False

    def __init__(self, room: Newsroom) -> None:
        self._room = room
        self._waiting: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        self._library = await Library.of(self._room)
        self._requests = await self._room.nats.subscribe(
            f"{SUBJECT_PREFIX}*", queue=self.name, cb=self._heard
        )
        await self._room.nats.flush()

    async def stop(self) -> None:
        with suppress(nats.errors.Error):
            await self._requests.unsubscribe()
        await end(self._waiting)

    async def _heard(self, request: Msg) -> None:
        """Each in a task of its own, so that one agent's rebuild keeps no other waiting."""
        if len(self._waiting) >= MOST_WAITING:
            await _reply(request, Recollection(abstained="Memory is too busy."))
            return
        task = asyncio.create_task(self._answer(request))
        self._waiting.add(task)
        task.add_done_callback(self._waiting.discard)

    async def _answer(self, request: Msg) -> None:
        agent = request.subject.removeprefix(SUBJECT_PREFIX)
        try:
            answer = await self._library.answer(agent, Question.model_validate_json(request.data))
        except ValidationError as error:
            answer = Recollection(abstained=f"That is not a question: {causes(error)[:300]}")
        except Exception as error:
            logger.warning("recall failed", service=self.name, agent=agent, cause=repr(error))
            answer = Recollection(abstained="Memory could not read the log.")
        await _reply(request, answer)


async def _reply(request: Msg, answer: Recollection) -> None:
    with suppress(nats.errors.Error):
        await request.respond(answer.model_dump_json().encode())
