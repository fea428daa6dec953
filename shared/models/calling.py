"""One call: a request put in the form that its model takes, sent, read back and recorded."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Generic, Protocol, TypeVar

from shared.clock import Clock
from shared.events.models import Limit, Mode, ModelCalled
from shared.models import systemone
from shared.models.asking import Ask, T, V
from shared.models.clients import send
from shared.models.condition import DAY
from shared.models.prompt import Prompt, compile_prompt
from shared.models.questionnaire import Questionnaire
from shared.models.questions import Finding, Questions, State
from shared.models.replies import Unusable, read_reply
from shared.models.routes import Route

V_co = TypeVar("V_co", covariant=True)


class Request(Protocol[V_co]):
    @property
    def ask(self) -> Ask[Any]: ...

    def suits(self, route: Route) -> bool: ...

    def prompt(self, route: Route, limits: Mapping[Limit, int], mode: Mode) -> Prompt | None: ...

    def read(self, route: Route, text: str) -> V_co:
        """Raises Unusable."""
        ...


@dataclass(frozen=True)
class Chat(Generic[T]):
    ask: Ask[T]

    def suits(self, route: Route) -> bool:
        return route.provider.chats

    def prompt(self, route: Route, limits: Mapping[Limit, int], mode: Mode) -> Prompt | None:
        return compile_prompt(self.ask, route.model, limits, mode)

    def read(self, route: Route, text: str) -> T:
        return read_reply(text, self.ask.shape)


class Decision:
    def __init__(self, state: State, questions: Questions) -> None:
        self._state, self._questions = state, questions
        self._form = Questionnaire(state, questions)
        self.ask = self._form.ask

    def suits(self, route: Route) -> bool:
        return True

    def prompt(self, route: Route, limits: Mapping[Limit, int], mode: Mode) -> Prompt | None:
        if route.provider.chats:
            return compile_prompt(self.ask, route.model, limits, mode)
        return systemone.prompt(self._state, self._questions, limits)

    def read(self, route: Route, text: str) -> dict[str, Finding]:
        if route.provider.chats:
            return self._form.findings(read_reply(text, self.ask.shape))
        return systemone.findings(text, self._state, self._questions)


async def call(
    route: Route, request: Request[V], call_id: str, prompt: Prompt, clock: Clock
) -> tuple[V | None, ModelCalled]:
    started = time.monotonic()
    reply, value = await send(route, prompt), None
    if reply.outcome == "ok":
        try:
            value, reply = request.read(route, reply.text), replace(reply, text="")
        except Unusable as fault:
            reply = replace(reply, outcome="unusable", text=str(fault))
    if reply.outcome == "day_limit" and (hour := route.provider.day_ends_utc_hour) is not None:
        reply = replace(reply, wait_seconds=_seconds_until(hour, clock.now()))
    return value, ModelCalled(
        call=call_id,
        agent=request.ask.agent,
        story=request.ask.story,
        purpose=request.ask.purpose,
        model=route.name,
        tokens=reply.tokens,
        latency_ms=round((time.monotonic() - started) * 1000),
        outcome=reply.outcome,
        http_status=reply.http_status,
        mode=prompt.mode,
        detail=route.provider.redact(reply.text),
        wait_seconds=reply.wait_seconds,
        limits=reply.limits,
    )


def _seconds_until(hour: int, now: datetime) -> float:
    today = now.astimezone(UTC).replace(hour=hour, minute=0, second=0, microsecond=0)
    return ((today - now) % DAY).total_seconds()
