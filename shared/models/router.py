"""The one way to a model: allowed on record, reserved before the call and settled after it."""

import uuid
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from shared.cadence import CYCLE
from shared.events import Event
from shared.events.editor import HOUSE
from shared.events.models import Purpose, Turn
from shared.models.admission import admit
from shared.models.asking import NOT_WORTH_WAITING, Answer, Ask, Attempt, NoAnswer, T, V
from shared.models.budget import Budget, budget_of
from shared.models.calling import Chat, Decision, Request, call
from shared.models.condition import MINUTE, Wait, cause_of, explain
from shared.models.providers import ModelSettings
from shared.models.questions import Evaluation, Questions, State
from shared.models.routes import Route, routes
from shared.newsroom import Newsroom

TRIES = 3
"""On one model, and only with a smaller or plainer request than the one it refused."""


class Models:
    """It never sleeps, and never raises for a provider."""

    def __init__(self, room: Newsroom) -> None:
        self.room, self._budget = room, budget_of(room)
        self._settings = ModelSettings.load()
        self._deleted: set[str] = set()
        self._counted_at: datetime | None = None

    async def enabled(self, purpose: Purpose, agent: str | None = None) -> bool:
        return bool(await self._routes(purpose, agent))

    async def slowest(self, purpose: Purpose) -> timedelta | None:
        """The longest that one call may take. None if no model is enabled."""
        timeouts = [route.provider.timeout_seconds for route in await self._routes(purpose, None)]
        return timedelta(seconds=max(timeouts)) if timeouts else None

    async def ask(self, ask: Ask[T]) -> Answer[T] | NoAnswer:
        """For prose, which only a chat model can give."""
        return await self._put(Chat(ask))

    async def evaluate(self, state: State, questions: Questions) -> Evaluation | NoAnswer:
        """Asks a decision model, then chat models, then the house if the state has its findings."""
        answer = await self._put(Decision(state, questions))
        if isinstance(answer, Answer):
            return Evaluation(answer.value, answer.model, answer.attempts)
        if state.house is None:
            return answer
        return Evaluation(state.house, HOUSE, answer.attempts, fallback=answer)

    async def _put(self, request: Request[V]) -> Answer[V] | NoAnswer:
        ask = request.ask
        attempts: list[Attempt] = []
        misses: dict[str, Wait] = {}
        for route in filter(request.suits, await self._routes(ask.purpose, ask.agent)):
            # A wait now would throw away the draft in hand.
            if (await self._budget.read()).just_drafted(
                ask.agent, ask.story, self.room.clock.now()
            ):
                ask = replace(ask, urgency="finishing")
            result = await self._try(route, ask, request, attempts)
            if not isinstance(result, Wait):
                return Answer(result, route.name, tuple(attempts))
            misses[route.name] = result
            if result.brief and ask.urgency == "routine":
                break
        if not misses:
            return NoAnswer(
                "not_enabled", "No model is enabled.", self._next_cycle(), "not_enabled"
            )
        waits = list(misses.values())
        return NoAnswer(
            "unusable" if any(wait.cause == "parse_error" for wait in waits) else "unavailable",
            "; ".join(f"{name}: {wait.reason}" for name, wait in misses.items()) + ".",
            min(wait.until for wait in waits),
            min((wait.cause for wait in waits), key=NOT_WORTH_WAITING.__contains__),
            tuple(attempts),
        )

    async def _routes(self, purpose: Purpose, agent: str | None) -> list[Route]:
        operator = await self.room.operator.read()
        allowed = routes(operator, self._settings.providers, purpose, self.room.clock.now())
        if allowed and agent:
            state = await self.room.agent(agent).read()
            if state.deleted or (state.charter and "models" in state.charter.without):
                return []
        return allowed

    def _next_cycle(self) -> datetime:
        return self.room.clock.now() + CYCLE

    async def _try(
        self, route: Route, ask: Ask[Any], request: Request[V], attempts: list[Attempt]
    ) -> V | Wait:
        if fault := route.provider.address_fault:
            return Wait(self._next_cycle(), fault, "no_address")
        if fault := route.provider.key_fault:
            return Wait(self._next_cycle(), fault, "no_key")
        for _ in range(TRIES):
            condition = (await self._budget.read()).condition(route.name)
            now, call_id = self.room.clock.now(), uuid.uuid4().hex
            limits = condition.limits(route.model.limits, now)
            if not (prompt := request.prompt(route, limits, condition.mode(now))):
                return Wait(self._next_cycle(), "its limits leave no room for the request")
            if wait := await self._reserve(route, ask, call_id, prompt.tokens):
                return wait
            value, called = await call(route, request, call_id, prompt, self.room.clock)
            await self._budget.append(ask.purpose, called)
            attempts.append(Attempt.of(called))
            if value is not None:
                return value
            if called.outcome == "unusable":
                break
        return Wait(self._next_cycle(), explain(called), cause_of(called))

    async def _reserve(self, route: Route, ask: Ask[Any], call_id: str, tokens: int) -> Wait | None:
        # An earlier model may have taken minutes to fail, and the operator's word is immediate.
        if route not in await self._routes(ask.purpose, ask.agent):
            return Wait(self.room.clock.now(), "the operator's record has changed", "not_enabled")
        born, wait = self.room.agent(ask.agent).state.created_at, None
        await self._note_deletions()

        def rule(budget: Budget, now: datetime) -> list[Event]:
            nonlocal wait
            turn = Turn(
                agent=ask.agent,
                born=born or now,
                purpose=ask.purpose,
                model=route.name,
                tokens=tokens,
                urgency=ask.urgency,
                since=ask.waiting_since or now,
            )
            cap = self._settings.agent_daily_tokens
            wait, events = admit(budget.without(self._deleted), turn, route, call_id, cap, now)
            return [*events]

        await self._budget.decide(ask.purpose, rule)
        return wait

    async def _note_deletions(self) -> None:
        """The budget's subject does not hear of them. Once a minute, as a crowd may be asking."""
        now = self.room.clock.now()
        if not self._counted_at or now - self._counted_at >= MINUTE:
            self._counted_at, regulars = now, [*(await self._budget.read()).regulars]
            self._deleted = {a for a in regulars if (await self.room.agent(a).read()).deleted}
