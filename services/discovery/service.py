"""Wires discovery: sources, then stories, then each agent's cycle."""

import asyncio
from datetime import datetime

from services.discovery.archive import Archive
from services.discovery.cycle import Cycles
from services.discovery.health import Health
from services.discovery.intake import Intake
from services.discovery.live import Live
from services.discovery.replay import Replay
from services.discovery.rereading import Rereading
from services.discovery.settings import SourceSettings
from services.discovery.stories import Stories
from services.discovery.supply import Supply
from shared.embeddings import embedder
from shared.newsroom import Newsroom
from shared.runtime.service import Service


class Discovery(Service):
    name = "discovery"
    exclusive = True
    stories: Stories
    supply: Supply

    def __init__(self, room: Newsroom) -> None:
        self._room = room

    async def start(self) -> None:
        # All is made anew, since another instance may have worked while this one stood by.
        room, self.stories = self._room, Stories()
        model = await asyncio.to_thread(embedder, room.settings.embedding_model)
        intake = Intake(room, self.stories, model)
        await intake.restore()
        health = Health(room)
        await health.restore()
        if room.settings.archive:
            archive = await asyncio.to_thread(Archive, room.settings.archive)
            self.supply = Replay(archive, intake, health, room.clock)
        else:
            await room.operator.read()
            self.supply = Live(room, intake, health, SourceSettings.load())
        self._cycles = Cycles(room, self.stories, self.supply)
        self._rereading = Rereading(room, self.supply.look_again)

    async def stop(self) -> None:
        await self.supply.stop()

    async def round(self) -> datetime | None:
        return await self.supply.round()

    async def step(self, agent_id: str) -> datetime | None:
        due = await self._cycles.step(agent_id), await self._rereading.step(agent_id)
        return min(filter(None, due), default=None)
