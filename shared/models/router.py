"""The one way to a model: allowed on record, reserved before the call and settled after it."""

import time
import uuid
from dataclasses import replace
from datetime import datetime
from typing import Any

from shared.events.models import BudgetReserved, ModelCalled, Purpose
from shared.models.admission import CYCLE, allowances, longest_wait
from shared.models.asking import Answer, Ask, NoAnswer, T
from shared.models.budget import Budget, Wait, explain
from shared.models.clients import send
from shared.models.prompt import Prompt, compile_prompt
from shared.models.providers import ModelSettings
from shared.models.questionnaire import Questionnaire
from shared.models.questions import Evaluation, Questions, State
from shared.models.replies import Unusable, read_reply
from shared.models.routes import Route, routes
from shared.models.standing import read_budgets
from shared.newsroom import Newsroom

TRIES = 3
"""On one model, and only with a smaller or plainer request than the one it refused."""


class Models:
    def __init__(self, room: Newsroom) -> None:
        self._room = room
        self._settings = ModelSettings.load()

    async def enabled(self, purpose: Purpose) -> bool:
        return bool(await self._routes(purpose))

    async def ask(self, ask: Ask[T]) -> Answer[T] | NoAnswer:
        """Tries each allowed model in turn. It never sleeps, and never raises for a provider."""
        misses: list[NoAnswer] = []
        for route in await self._routes(ask.purpose):
            result = await self._try(route, ask)
            if isinstance(result, Answer):
                return result
            if isinstance(result, NoAnswer):
                misses.append(result)
                continue
            misses.append(NoAnswer("unavailable", f"{route.name}: {result.reason}", result.until))
            if result.brief and ask.urgency == "routine":
                break
        if not misses:
            return NoAnswer("not_enabled", "No model is enabled.", self._next_cycle())
        return NoAnswer(
            "unusable" if any(miss.kind == "unusable" for miss in misses) else "unavailable",
            "; ".join(miss.reason for miss in misses) + ".",
            min(miss.retry_at for miss in misses),
        )

    async def evaluate(self, state: State, questions: Questions) -> Evaluation | NoAnswer:
        form = Questionnaire(state, questions)
        answer = await self.ask(form.ask)
        if isinstance(answer, Answer):
            return Evaluation(form.findings(answer.value), answer.model, answer.attempts)
        if state.house is None:
            return answer
        return Evaluation(state.house, "house", answer.attempts, answer)

    async def _routes(self, purpose: Purpose) -> list[Route]:
        operator = await self._room.operator.read()
        return routes(operator, self._settings.providers, purpose, self._room.clock.now())

    def _next_cycle(self) -> datetime:
        return self._room.clock.now() + CYCLE

    async def _try(self, route: Route, ask: Ask[T]) -> Answer[T] | NoAnswer | Wait:
        if fault := route.provider.fault:
            return Wait(self._next_cycle(), fault)
        journal = self._room.journal(route.subject, Budget)
        for _ in range(TRIES):
            budget, now = await journal.read(), self._room.clock.now()
            limits = budget.limits(route.model.limits, now)
            if not (prompt := compile_prompt(ask, route.model, limits, budget.mode(now))):
                return Wait(self._next_cycle(), "its limits leave no room for the request")
            call = uuid.uuid4().hex
            if wait := await self._reserve(route, ask, call, prompt.tokens):
                return wait
            value, called = await _call(route, ask, call, prompt)
            await journal.append(ask.purpose, called)
            if value is not None:
                return Answer(value, route.name)
            if called.outcome == "unusable":
                return NoAnswer("unusable", f"{route.name}: {explain(called)}", self._next_cycle())
            if rest := journal.state.rest(self._room.clock.now()):
                return rest
        return Wait(self._next_cycle(), explain(called))

    async def _reserve(self, route: Route, ask: Ask[Any], call: str, tokens: int) -> Wait | None:
        # An earlier model may have taken minutes to fail, and the operator's word is immediate.
        if route not in await self._routes(ask.purpose):
            return Wait(self._room.clock.now(), "the operator's record has changed")
        budgets = await read_budgets(self._room, self._settings.providers)
        share, wait = self._settings.agent_daily_tokens, None

        def rule(budget: Budget, now: datetime) -> list[BudgetReserved]:
            nonlocal wait
            allowed = allowances(route, budget, budgets, ask.agent, share, now)
            waits = (budget.rest(now), longest_wait(tokens, allowed, now))
            if wait := max(filter(None, waits), default=None):
                return []
            return [BudgetReserved(call=call, agent=ask.agent, purpose=ask.purpose, tokens=tokens)]

        await self._room.journal(route.subject, Budget).decide(ask.purpose, rule)
        return wait


async def _call(
    route: Route, ask: Ask[T], call: str, prompt: Prompt
) -> tuple[T | None, ModelCalled]:
    started = time.monotonic()
    reply, value = await send(route, prompt), None
    if reply.outcome == "ok":
        try:
            value, reply = read_reply(reply.text, ask.shape), replace(reply, text="")
        except Unusable as fault:
            reply = replace(reply, outcome="unusable", text=str(fault))
    return value, ModelCalled(
        call=call,
        agent=ask.agent,
        story=ask.story,
        purpose=ask.purpose,
        model=route.name,
        tokens=reply.tokens,
        latency_ms=round((time.monotonic() - started) * 1000),
        outcome=reply.outcome,
        mode=prompt.mode,
        detail=_for_the_log(reply.text, route.provider.key),
        wait_seconds=reply.wait_seconds,
        limits=reply.limits,
    )


def _for_the_log(said: str, key: str | None) -> str:
    """One printable line. Some servers quote the key that they refuse, and the log is for ever."""
    said = said.replace(key, "[key]") if key else said
    return "".join(filter(str.isprintable, " ".join(said.split())[:300]))
