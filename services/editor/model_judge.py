"""Asks a model for one comparative judgement of a desk."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, OnErrorOmit, StringConstraints, create_model

from services.editor.ruling import Ruling
from shared.charter import Charter
from shared.events.models import Urgency
from shared.frozen import Frozen
from shared.models.asking import Answer, Ask, NoAnswer, Piece
from shared.models.router import Models
from shared.recall import Memory
from shared.state.agent import Agent
from shared.state.desk import Candidate

RULES = (Path(__file__).parent / "prompts/desk.txt").read_text("utf-8")
CONTEXT_TOKENS = 1500
TOKENS_PER_RULING = 85
REASON_LENGTH = 200
"""In the schema too: a small model otherwise rambles until the whole reply is cut off."""
HEADLINES = 8


class Rulings(Frozen):
    by_story: dict[str, Ruling]


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


class Opinion(BaseModel):
    """The reason comes first, so that the verdict follows from it."""

    candidate: int
    reason: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)] = Field(
        json_schema_extra={"maxLength": REASON_LENGTH}
    )
    verdict: Annotated[Literal["publish", "hold", "spike"], BeforeValidator(_lower)]
    score: int = Field(ge=0, le=100)


class Judgement(BaseModel):
    rulings: list[OnErrorOmit[Opinion]] = Field(min_length=1)
    """One malformed ruling leaves its story unjudged, and does not waste the others."""


@cache
def _judgement_of(count: int) -> type[Judgement]:
    """A server that enforces the schema then rules on every candidate, and stops."""
    bounds = Field(min_length=1, json_schema_extra={"minItems": count, "maxItems": count})
    return create_model(
        "Judgement", __base__=Judgement, rulings=(list[OnErrorOmit[Opinion]], bounds)
    )


async def judge_desk(
    models: Models,
    agent: Agent,
    desk: Sequence[Candidate],
    memories: Sequence[Memory],
    now: datetime,
    urgency: Urgency,
) -> Answer[Rulings] | NoAnswer:
    if agent.persona is None or agent.charter is None or not desk:
        raise ValueError("A desk needs a charter and a candidate.")
    pieces = (
        Piece("charter", _charter(agent.persona.domain, agent.charter), required=True),
        *_past(agent, memories),
        *(
            Piece(f"candidate {n}", _candidate(c, now), required=True)
            for n, c in enumerate(desk, 1)
        ),
    )
    answer = await models.ask(
        Ask(
            agent=agent.id,
            purpose="judge",
            rules=RULES,
            pieces=pieces,
            task=f"Rule on each of the {len(desk)} candidates.",
            shape=_judgement_of(len(desk)),
            context_tokens=CONTEXT_TOKENS,
            reply_tokens=TOKENS_PER_RULING * (len(desk) + 1),
            urgency=urgency,
            waiting_since=min(candidate.changed_at for candidate in desk),
        )
    )
    if isinstance(answer, NoAnswer):
        return answer
    return Answer(rulings_of(answer.value, desk), answer.model)


def rulings_of(judgement: Judgement, desk: Sequence[Candidate]) -> Rulings:
    """A story that was given two different verdicts has not been judged."""
    stories = {number: candidate.story for number, candidate in enumerate(desk, 1)}
    verdicts = Counter(
        number for number, _ in {(o.candidate, o.verdict) for o in judgement.rulings}
    )
    return Rulings(
        by_story={
            story: Ruling(
                story=story,
                verdict=o.verdict,
                score=o.score,
                reason=_clip(o.reason, REASON_LENGTH - 1),
            )
            for o in judgement.rulings
            if (story := stories.get(o.candidate)) and verdicts[o.candidate] == 1
        }
    )


def _charter(domain: str, charter: Charter) -> str:
    return (
        f"Domain: {domain}\nBeats: {'; '.join(charter.beats)}\n"
        f"Publishes: {'; '.join(charter.standards.publish)}\n"
        f"Spikes: {'; '.join(charter.standards.spike)}"
    )


def _past(agent: Agent, memories: Sequence[Memory]) -> Iterator[Piece]:
    """Older headlines count only where memory finds them close to this desk."""
    recent = [filed.title for filed in reversed(agent.wire.filed[-HEADLINES:])]
    recalled = [memory.title for memory in memories[:3] if memory.kind != "stance"]
    if titles := dict.fromkeys((*recent, *recalled)):
        yield Piece("already filed", "\n".join(_clip(t, 110) for t in titles), required=True)
    for memory in [memory for memory in memories if memory.kind == "stance"][:2]:
        yield Piece("earlier stance", _clip(memory.text, 200), use=memory.score)


def _candidate(candidate: Candidate, now: datetime) -> str:
    lead = next((report for report in candidate.reports if report.summary), candidate.reports[0])
    latest = max(candidate.reports, key=lambda report: report.published)
    hours = max(int((now - candidate.broke_at).total_seconds() // 3600), 0)
    lines = (
        _clip(lead.title, 160),
        f"{_clip(lead.publisher, 40)}; {lead.kind}; outlets: {candidate.outlets}; {hours} h old",
        _clip(lead.summary, 220),
        f"Latest: {_clip(latest.title, 120)}" if latest.title != lead.title else "",
    )
    return "\n".join(filter(None, lines))


def _clip(text: str, width: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= width else line[:width].rsplit(" ", 1)[0] + "…"
