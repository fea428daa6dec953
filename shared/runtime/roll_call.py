"""Each running service says how it is, so that health can tell when one has not been heard from."""

import asyncio
import secrets
import time
from contextlib import suppress
from typing import Literal

import nats.errors

from shared.frozen import Frozen
from shared.newsroom import Newsroom, heed_cancellation

EXPECTED = ("discovery", "editor", "writer", "memory", "projector", "delivery")
BEAT_SECONDS = 10
MISSED_SECONDS = 3 * BEAT_SECONDS
"""Real seconds, like every time here: a process lives and dies outside the wire's clock."""
SETTLE_SECONDS = 0.25
MOST_NAMED = 20
ROUND = ""
"""Stands for the work that belongs to no one agent."""
FAILING_AFTER = 3
State = Literal["starting", "standby", "working", "failing", "stopped"]


class Parked(Frozen):
    """Work that failed, and waits to be tried again."""

    agent: str
    failures: int
    cause: str


class Answer(Frozen):
    at: float
    state: State
    fault: str | None = None
    parked: int = 0
    named: tuple[Parked, ...] = ()

    def is_current(self, now: float) -> bool:
        return self.state != "stopped" and now - self.at < MISSED_SECONDS


class Answers(Frozen):
    """One service's, by instance."""

    instances: dict[str, Answer] = {}  # noqa: RUF012 (Pydantic copies defaults)


def notice_of(service: str) -> str:
    return f"duty.{service}"


class Duty:
    """How one instance of a service stands."""

    def __init__(self, service: str) -> None:
        self.service = service
        self.parked: dict[str, Parked] = {}
        self._state: State = "starting"
        self._fault: str | None = None
        self._instance = secrets.token_hex(4)
        self._changed = asyncio.Event()

    def become(self, state: State, fault: str | None = None) -> None:
        self._state, self._fault = state, fault
        self._changed.set()

    def park(self, key: str, cause: str) -> int:
        """Returns how many times in a row it has failed."""
        failures = self.parked[key].failures + 1 if key in self.parked else 1
        self.parked[key] = Parked(agent=key, failures=failures, cause=cause)
        self._changed.set()
        return failures

    def release(self, key: str) -> None:
        if self.parked.pop(key, None):
            self._changed.set()

    def answer(self) -> Answer:
        state, fault = self._state, self._fault
        shared = self.parked.get(ROUND)
        if state == "working" and shared and shared.failures >= FAILING_AFTER:
            state, fault = "failing", shared.cause
        agents = [one for one in self.parked.values() if one.agent]
        named = tuple(agents[:MOST_NAMED])
        return Answer(at=time.time(), state=state, fault=fault, parked=len(agents), named=named)

    async def keep_answering(self, room: Newsroom) -> None:
        try:
            while True:
                self._changed.clear()
                if not await self._post(room):
                    self._changed.set()
                heed_cancellation()
                await asyncio.sleep(SETTLE_SECONDS)
                with suppress(TimeoutError):
                    async with asyncio.timeout(BEAT_SECONDS):
                        await self._changed.wait()
        finally:
            self.become("stopped")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._post(room), 0.5)

    async def _post(self, room: Newsroom) -> bool:
        async def with_ours(answers: Answers) -> Answers:
            ours = self.answer()
            others = {k: one for k, one in answers.instances.items() if one.is_current(ours.at)}
            return Answers(instances=others | {self._instance: ours})

        with suppress(nats.errors.Error):
            await room.notices.amend(notice_of(self.service), Answers, with_ours)
            return True
        return False
