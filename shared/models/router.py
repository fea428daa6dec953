"""The one way to a model."""

from datetime import timedelta

from shared.events.models import Purpose
from shared.models.asking import Answer, Ask, NoAnswer, T
from shared.models.providers import ModelSettings
from shared.models.routes import Route, routes
from shared.newsroom import Newsroom

NEXT_LOOK = timedelta(minutes=15)


class Models:
    def __init__(self, room: Newsroom) -> None:
        self._room = room
        self._providers = ModelSettings.load().providers

    async def enabled(self, purpose: Purpose) -> bool:
        return bool(await self._routes(purpose))

    async def ask(self, ask: Ask[T]) -> Answer[T] | NoAnswer:
        retry_at = self._room.clock.now() + NEXT_LOOK
        if not await self._routes(ask.purpose):
            return NoAnswer("not_enabled", "No model is enabled.", retry_at)
        return NoAnswer("unavailable", "No provider has a client yet.", retry_at)

    async def _routes(self, purpose: Purpose) -> list[Route]:
        operator = await self._room.operator.read()
        return routes(operator, self._providers, purpose, self._room.clock.now())
