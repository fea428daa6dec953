"""Sorts an agent's candidates before any desk: the plainly unfit never reach a judge."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from services.editor import house, verdicts
from services.editor.appraisal import Appraisal, appraise
from services.editor.genre import genre_of
from services.editor.likeness import VectorOf
from services.editor.novelty import Past, past_of
from services.editor.window import Scored, awaits_verdict
from shared.charter import Charter
from shared.embeddings import embedder
from shared.events.editor import Held, Spiked
from shared.newsroom import Newsroom
from shared.state.agent import Agent
from shared.state.desk import Candidate
from shared.text.evidence import brief_lines

ARTICLES_ARRIVE_WITHIN = timedelta(minutes=2)


@dataclass
class Sorted:
    refused: list[Spiked | Held] = field(default_factory=list)
    contenders: list[Scored] = field(default_factory=list)
    expecting_evidence: bool = False


@dataclass
class _Note:
    """An appraisal, kept until the story or the wire changes."""

    stood: tuple[datetime, int]
    story: Appraisal
    writable: bool = False


def appraised(
    candidate: Candidate, agent: Agent, charter: Charter, vector_of: VectorOf
) -> Appraisal:
    if not agent.wire.filed or all(map(genre_of, candidate.reports)):
        return appraise(candidate, Past())
    return appraise(candidate, past_of(candidate, agent.wire, charter.terms, vector_of))


def with_score(story: Appraisal, agent: Agent, charter: Charter, now: datetime) -> Scored:
    last_beats = [dispatch.post.beat for dispatch in agent.wire.recent[-2:]]
    return Scored(story, house.score(story, charter.standards, last_beats, now))


class Triage:
    def __init__(self, room: Newsroom) -> None:
        self._room = room
        self._notes: dict[str, dict[str, _Note]] = {}

    async def sort(self, agent: Agent, charter: Charter, now: datetime) -> Sorted:
        result, kept = Sorted(), self._notes.pop(agent.id, {})
        for candidate in [c for c in agent.desk.candidates.values() if awaits_verdict(c, now)]:
            note = kept.get(candidate.story)
            if not note or note.stood != _standing(candidate, agent):
                note = await self._appraise(candidate, agent, charter)
            story = note.story
            scored = with_score(story, agent, charter, now)
            if reason := house.plainly_unfit(story, scored.score, now):
                result.refused.append(verdicts.spiked(scored, reason))
                continue
            self._notes.setdefault(agent.id, {})[candidate.story] = note
            note.writable = note.writable or await self._writable(story)
            if note.writable:
                result.contenders.append(scored)
            elif scored.score < house.BAR - house.WITHIN_REACH:
                result.refused.append(verdicts.spiked(scored, house.ruling(*scored).reason))
            elif now - candidate.changed_at < ARTICLES_ARRIVE_WITHIN:
                result.expecting_evidence = True
            elif candidate.status == "waiting":
                result.refused.append(verdicts.held(scored, house.no_evidence(story), now))
        return result

    async def _appraise(self, candidate: Candidate, agent: Agent, charter: Charter) -> _Note:
        await asyncio.sleep(0)  # a long desk must not keep other agents waiting
        # A copy, since the verdict must be on the story as it was appraised.
        candidate = candidate.model_copy(update={"reports": [*candidate.reports]})
        vector_of = embedder(self._room.settings.embedding_model).vector
        return _Note(_standing(candidate, agent), appraised(candidate, agent, charter, vector_of))

    async def _writable(self, story: Appraisal) -> bool:
        if brief_lines(story.evidence, story.lead.url):
            return True
        read = [await self._room.clippings.article(report.url) for report in story.evidence[:8]]
        texts = {page.url: page.text for page in read if page}
        return bool(texts and brief_lines(story.evidence, story.lead.url, texts))


def _standing(candidate: Candidate, agent: Agent) -> tuple[datetime, int]:
    return candidate.changed_at, len(agent.wire.filed)
