"""A model's draft: numbered passages in, sentences tied to them out, and one repair."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel

from services.writer.brief import house_brief
from services.writer.callbacks import continued, earlier_record
from services.writer.commission import Commission, Draft, Refusal
from services.writer.proofreading import proofread
from shared.events.writer import Passage, Sentence
from shared.evidence import story_lines
from shared.models.asking import Ask, NoAnswer, Piece
from shared.models.router import Models

PATIENCE = timedelta(hours=6)
PASSAGE_WORDS = 400
CONTEXT_TOKENS = 1450
REPAIR_TOKENS = 450
REPLY_TOKENS = 600
RULES = files(__package__).joinpath("draft.txt").read_text(encoding="utf-8")


class Written(BaseModel):
    kind: Literal["fact", "opinion", "callback"]
    passages: list[int]
    text: str


class Copy(BaseModel):
    sentences: list[Written]


async def model_draft(job: Commission, models: Models) -> Draft | Refusal | NoAnswer:
    outcome = await _drafted(job, models)
    if not isinstance(outcome, NoAnswer):
        return outcome
    deadline = job.selected_at + PATIENCE
    if outcome.kind == "not_enabled" or job.now >= deadline:
        return house_brief(job, for_want_of_a_model=outcome.kind != "not_enabled")
    return replace(outcome, retry_at=min(outcome.retry_at, deadline))


async def _drafted(job: Commission, models: Models) -> Draft | Refusal | NoAnswer:
    if not (passages := _passages(job)):
        return Refusal("There is only a headline, and no reporting to write from.")
    ask = _ask(job, passages)
    repaired: tuple[str, ...] = ()
    while True:
        answer = await models.ask(ask)
        if isinstance(answer, NoAnswer):
            return answer
        draft = _tied(answer.value, passages, job, answer.model)
        if not (found := proofread(draft, job)):
            return replace(draft, repaired=repaired)
        if repaired:
            return Refusal("The draft failed the fact check, and so did its repair.", found)
        repaired, ask = found, _repair(ask, draft, found)


def _passages(job: Commission) -> list[Passage]:
    """The top of every report before the depths of any, within the prompt's room."""
    reports = job.new_reports
    lines = story_lines(reports, job.selection.url, job.articles) if reports else []
    told = [line for line in lines if not line.is_headline]
    if not told:
        return []
    kept, room = {lines[0].text: lines[0]}, PASSAGE_WORDS
    for line in sorted(told, key=lambda line: line.position):
        if line.text not in kept and line.length <= room:
            kept[line.text], room = line, room - line.length
    return [
        Passage(url=line.report.url, publisher=line.report.publisher, text=line.passage)
        for line in lines
        if kept.get(line.text) is line
    ]


def _ask(job: Commission, passages: Sequence[Passage]) -> Ask[Copy]:
    numbered = (
        Piece(f"passage {n}", f"{p.publisher}: {p.text}", use=2 + 1 / n, required=n <= 2)
        for n, p in enumerate(passages, 1)
    )
    follow_up = " It is a follow-up: say in a callback what has changed since the earlier one."
    return Ask(
        agent=job.agent,
        purpose="draft",
        rules=RULES,
        pieces=(*_background(job), *numbered),
        task="Write the dispatch." + (follow_up if job.selection.follows else ""),
        shape=Copy,
        context_tokens=CONTEXT_TOKENS,
        reply_tokens=REPLY_TOKENS,
        story=job.selection.story,
        urgency="breaking" if job.selection.breaking else "routine" if job.filed else "first",
        waiting_since=job.selected_at,
    )


def _background(job: Commission) -> Iterator[Piece]:
    who = f"{job.persona.name}, covering {job.persona.domain}. Beat: {job.candidate.beat}."
    voice = f" Voice: {job.charter.voice} Language: {job.charter.language}." if job.charter else ""
    yield Piece("charter", who + voice, required=True)
    if job.charter:
        yield Piece("positions", " ".join(job.charter.positions), use=3)
    if earlier := continued(job):
        record = " ".join(earlier_record(job, earlier).split()[:70])
        yield Piece("earlier dispatch", record, use=3, required=bool(job.selection.follows))
    if openings := [" ".join(d.post.text.split()[:6]) for d in job.recent[-4:]]:
        yield Piece("recent openings", "\n".join(openings))


def _repair(ask: Ask[Copy], draft: Draft, found: Sequence[str]) -> Ask[Copy]:
    failed = Piece("failed draft", " ".join(draft.text.split()[:220]), use=3)
    listed = Piece("findings", "\n".join(finding[:160] for finding in found[:6]), required=True)
    return replace(
        ask,
        pieces=(*ask.pieces, failed, listed),
        task=f"{ask.task} Your first draft failed the fact check. Mend every finding.",
        context_tokens=ask.context_tokens + REPAIR_TOKENS,
    )


def _tied(copy: Copy, passages: Sequence[Passage], job: Commission, author: str) -> Draft:
    """Keeps the passages that are cited. A number that names no passage ties nothing."""
    cited = sorted({n for s in copy.sentences for n in s.passages if 1 <= n <= len(passages)})
    earlier = continued(job)
    sentences = tuple(
        Sentence(
            text=" ".join(written.text.split()),
            kind=written.kind,
            passages=tuple(place for place, n in enumerate(cited) if n in written.passages),
            recalls=earlier.id if earlier and written.kind == "callback" else None,
        )
        for written in copy.sentences
        if written.text.strip()
    )
    return Draft(sentences=sentences, passages=tuple(passages[n - 1] for n in cited), author=author)
