"""Puts a past desk before another charter or judge. Nothing is appended to an agent's log."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from nightdesk.audit.sources import Source
from services.discovery.beat import Beat, probes_for
from services.discovery.screen import REPORTS_WEIGHED, story_fit
from services.editor import house
from services.editor.model_judge import judge_desk
from services.editor.triage import appraised, with_score
from services.editor.verdicts import spiked, verdicts
from services.editor.window import Opening
from shared.charter import Charter
from shared.embeddings import Embedder
from shared.entry import AGENT_PREFIX
from shared.events.editor import HOUSE, DeskAdjourned, DeskOpened, Verdict
from shared.models.asking import NoAnswer
from shared.models.router import Models
from shared.state.agent import Agent
from shared.state.desk import Candidate

AUDITOR = "audit"
"""Model calls are charged to this name, so that they take nothing from the agent's share."""
_THE_BEAT = {"beats", "terms", "also", "without"}


@dataclass(frozen=True)
class PastDesk:
    at: datetime
    agent: Agent
    """As it stood when the desk opened, with only that desk's candidates."""
    breaking: frozenset[str]
    verdicts: Sequence[Verdict]


async def past_desks(source: Source, agent_id: str) -> AsyncIterator[PastDesk]:
    """Those that reached a verdict, oldest first."""
    agent, sitting = Agent(), None
    async for record in source.read(AGENT_PREFIX + agent_id):
        entry = record.entry()
        for event in entry.events:
            if isinstance(event, DeskOpened):
                sitting = entry.at, _at_the_desk(agent, event.stories)
            elif isinstance(event, DeskAdjourned):
                sitting = None
        if sitting and (ruled := [e for e in entry.events if isinstance(e, Verdict)]):
            at, stood = sitting
            surged = frozenset(v.story for v in ruled if getattr(v, "breaking", False))
            if ruled := [verdict for verdict in ruled if verdict.story in stood.desk.candidates]:
                yield PastDesk(at, stood, surged, ruled)
            sitting = None
        agent.apply(entry)


def _at_the_desk(agent: Agent, stories: tuple[str, ...]) -> Agent:
    held = agent.desk.candidates
    candidates = {story: held[story].model_copy(deep=True) for story in stories if story in held}
    wire = {name: [*posts] if isinstance(posts, list) else posts for name, posts in agent.wire}
    return agent.model_copy(
        update={
            "id": AUDITOR,
            "desk": agent.desk.model_copy(update={"candidates": candidates}),
            "wire": agent.wire.model_copy(update=wire),
        }
    )


async def rejudged(
    desk: PastDesk, other: Charter | None, embedder: Embedder, models: Models | None
) -> list[Verdict] | NoAnswer:
    """Before the house, without `models`. Memory is not asked, since it knows what came after."""
    if not (charter := other or desk.agent.charter):
        return []
    refused: list[Verdict] = []
    fit_to_judge = []
    for candidate in _under(charter, desk.agent, embedder):
        story = appraised(candidate, desk.agent, charter, embedder.vector)
        scored = with_score(story, desk.agent, charter, desk.at)
        if reason := house.plainly_unfit(*scored, desk.at):
            refused.append(spiked(scored, reason))
        else:
            fit_to_judge.append(scored)
    rulings, judge = {s.story.candidate.story: house.ruling(*s) for s in fit_to_judge}, HOUSE
    if models and fit_to_judge:
        agent = desk.agent.model_copy(update={"charter": charter})
        answer = await judge_desk(models, agent, fit_to_judge, (), desk.at, "routine")
        if isinstance(answer, NoAnswer):
            return answer
        rulings, judge = answer.value, answer.model
    return [*refused, *verdicts(Opening(fit_to_judge, desk.breaking), rulings, judge, desk.at)]


def _under(charter: Charter, agent: Agent, embedder: Embedder) -> list[Candidate]:
    """A charter with another beat changes how squarely each story sits on it."""
    candidates, was = list(agent.desk.candidates.values()), agent.charter
    if not (agent.persona and was) or all(dict(was)[k] == dict(charter)[k] for k in _THE_BEAT):
        return candidates
    domain = agent.persona.domain
    beat = Beat(domain, charter, embedder.embed(probes_for(domain, charter)))

    def again(candidate: Candidate) -> Candidate:
        reports = candidate.reports[-REPORTS_WEIGHED:]
        vectors = [embedder.vector(report.opening) for report in reports]
        fit = story_fit([*map(beat.fit, reports, beat.likeness(np.array(vectors)).tolist())])
        return candidate.model_copy(update={"fit": fit, "beat": beat.nearest(vectors)})

    return [again(candidate) for candidate in candidates]
