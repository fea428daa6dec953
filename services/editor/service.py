"""Wires the editor: charter, then triage, then a desk if a window is open."""

import asyncio
from datetime import datetime, timedelta

from services.editor import chartering
from services.editor.catalogue import catalogue
from services.editor.house_charter import house_charter
from services.editor.kindred import with_kindred
from services.editor.sitting import Sitting, desk_is_free, house_stands_in
from services.editor.triage import Sorted, Triage
from services.editor.window import awaits_verdict, model_may_sit, opening
from shared.cadence import CYCLE, next_breaking_slot, next_slot
from shared.charter import Charter, Persona
from shared.embeddings import embedder
from shared.events import Event
from shared.events.editor import HOUSE, CharterWritten
from shared.models.router import Models
from shared.newsroom import Newsroom
from shared.runtime.service import Service
from shared.state.agent import Agent
from shared.state.desk import claimed

EVIDENCE_POLL = timedelta(seconds=10)


class Editor(Service):
    name = "editor"

    def __init__(self, room: Newsroom) -> None:
        self._room, self._models, self._triage = room, Models(room), Triage(room)

    async def start(self) -> None:
        await asyncio.to_thread(catalogue)
        await asyncio.to_thread(embedder, self._room.settings.embedding_model)

    async def step(self, agent_id: str) -> datetime | None:
        journal = self._room.agent(agent_id)
        agent = await journal.read()
        if not agent.working:
            return None
        if agent.persona and not agent.charter:
            charter = await asyncio.to_thread(self._house_charter, agent.persona)
            written = [CharterWritten(charter=charter, author=HOUSE)]
            await journal.decide(
                "charter", lambda state, _: written if state.working and not state.charter else []
            )
        if agent.charter_author == HOUSE:
            await chartering.commission(journal, self._models)
        now, filed = self._room.clock.now(), len(agent.wire.filed)
        if not agent.charter or not desk_is_free(agent, now):
            return _next_look(agent, Sorted(), now)
        sorted_ = await self._triage.sort(agent, agent.charter, now)
        if sorted_.refused:
            await journal.decide("triage", lambda state, at: _still_due(sorted_, state, at))
        if window := opening(agent, sorted_.contenders, now):
            sitting = Sitting(self._room, agent, window, filed)
            if house_stands_in(agent, now) or not await self._models.enabled("judge", agent_id):
                await sitting.before_the_house()
            elif model_may_sit(agent, window, now):
                await sitting.before_a_model(self._models)
        return _next_look(agent, sorted_, self._room.clock.now())

    def _house_charter(self, persona: Persona) -> Charter:
        vector_of = embedder(self._room.settings.embedding_model).vector
        return with_kindred(house_charter(persona), persona.domain, vector_of)


def _still_due(sorted_: Sorted, agent: Agent, now: datetime) -> list[Event]:
    return [
        verdict
        for verdict in sorted_.refused
        if desk_is_free(agent, now)
        and (candidate := agent.desk.candidates.get(verdict.story))
        and awaits_verdict(candidate, now)
    ]


def _next_look(agent: Agent, sorted_: Sorted, now: datetime) -> datetime:
    """Scores decay and holds return without any event, so it looks at least once a cycle."""
    moments = [now + CYCLE]
    if sorted_.contenders:
        moments += [next_slot(agent, now), next_breaking_slot(agent, now)]
    if sorted_.expecting_evidence and next_slot(agent, now) <= now + EVIDENCE_POLL:
        moments.append(now + EVIDENCE_POLL)
    moments += [c.until for c in (agent.desk.claim, agent.charter_claim) if c and claimed(c, now)]
    return min(moment for moment in moments if moment > now)
