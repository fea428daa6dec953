"""Takes the selected story, drafts it, checks it and files it."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from services.writer.brief import house_brief
from services.writer.check.entailment import Entailment
from services.writer.commission import Commission
from services.writer.corrections import file_corrections
from services.writer.correspondent import Correspondent
from services.writer.filing import claim, due_at, lease_for, settle
from shared.models.router import Models
from shared.newsroom import Newsroom
from shared.outlets import OUTLETS_READ, outlet_key
from shared.recall import recall
from shared.runtime.service import Service
from shared.state.agent import Agent

RECALLED = 10
PAGES_ARRIVE_WITHIN, LOOK_FOR_PAGES = timedelta(seconds=15), timedelta(seconds=1)


class Writer(Service):
    name = "writer"

    def __init__(self, room: Newsroom) -> None:
        self._room = room
        self._models = Models(room)
        self._entailment = Entailment(self._models)
        self._correspondent = Correspondent(self._models, self._entailment)

    async def step(self, agent_id: str) -> datetime | None:
        journal, clock = self._room.agent(agent_id), self._room.clock
        await file_corrections(journal)
        due = due_at(journal.state, clock.now())
        if due is None or due > clock.now():
            return due
        if await self._pages_are_coming(journal.state):
            return clock.now() + LOOK_FOR_PAGES
        slowest = await self._models.slowest("draft")
        lease = lease_for(slowest)
        started = await journal.decide("assignment", lambda agent, now: claim(agent, now, lease))
        if started and (bare := _commission(journal.state, started.at)):
            job = await self._with_evidence(bare)
            outcome = await self._correspondent.draft(job) if slowest else house_brief(job)
            await journal.decide("draft", lambda a, now: settle(a, now, started.seq, job, outcome))
        return due_at(journal.state, clock.now())

    async def _pages_are_coming(self, agent: Agent) -> bool:
        """The editor can choose a story in the moment that discovery starts to read it."""
        if not (assignment := agent.desk.assignment):
            return False
        story = agent.desk.candidates[assignment.selection.story]
        if self._room.clock.now() - story.changed_at >= PAGES_ARRIVE_WITHIN:
            return False
        pages = [report for report in story.reports if report.kind == "news" and not report.relayed]
        tried = [report for report in pages if await self._room.clippings.article(report.url)]
        outlets, answered = ({outlet_key(r.publisher) for r in some} for some in (pages, tried))
        live = (await self._room.operator.read()).origin == "live"
        return live and len(answered) < min(len(outlets), OUTLETS_READ)

    async def _with_evidence(self, job: Commission) -> Commission:
        articles = {
            report.url: article.text
            for report in job.candidate.reports
            if (article := await self._room.clippings.article(report.url))
            and article.status == "read"
        }
        recalled = await recall(self._room, job.agent, job.selection.title, RECALLED)
        return replace(
            job,
            articles=articles,
            memories=recalled.memories,
            beliefs=recalled.beliefs,
            model_checks=await self._entailment.by_model(job.agent),
        )


def _commission(agent: Agent, now: datetime) -> Commission | None:
    if not (assignment := agent.desk.assignment) or not agent.persona:
        return None
    spiked = (c for c in agent.desk.candidates.values() if c.status == "spiked" and not c.ran)
    since = agent.wire.filed[-1].at if agent.wire.filed else datetime.min.replace(tzinfo=UTC)
    return Commission(
        agent=agent.id,
        persona=agent.persona,
        charter=agent.charter,
        selection=assignment.selection,
        candidate=agent.desk.candidates[assignment.selection.story].model_copy(deep=True),
        selected_at=assignment.selected_at,
        now=now,
        spiked=tuple(c.model_copy(deep=True) for c in spiked if c.found_at > since),
        filed=tuple(agent.wire.filed),
        recent=tuple(d for d in agent.wire.recent if d.post.kind != "correction"),
        stances=agent.stances.model_copy(deep=True),
        refusals=agent.wire.refusals,
    )
