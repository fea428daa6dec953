"""Asks a model for the charter that replaces the provisional house one."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import shorten
from typing import Any

from pydantic import BaseModel, Field

from shared.charter import Charter, Standards
from shared.models.asking import Answer, Ask, NoAnswer, Piece
from shared.models.router import Models
from shared.prose import stems
from shared.state.agent import Agent

RULES = (Path(__file__).parent / "prompts/charter.txt").read_text("utf-8")
LINE, TERM, TERMS = 300, 60, 120


def _lines(least: int, most: int) -> Any:
    """The bounds guide the model but do not refuse its reply: mending is cheaper than asking."""
    return Field(default=[], json_schema_extra={"minItems": least, "maxItems": most})


class Proposal(BaseModel):
    voice: str
    language: str = ""
    beats: list[str] = Field(min_length=1, json_schema_extra={"minItems": 4, "maxItems": 6})
    positions: list[str] = Field(min_length=1, json_schema_extra={"minItems": 3, "maxItems": 5})
    publish: list[str] = _lines(2, 4)
    spike: list[str] = _lines(2, 4)
    novelty: int = 50
    substance: int = 50
    relevance: int = 50
    hype_resistance: int = 50
    queries: list[str] = _lines(6, 10)
    terms: list[str] = _lines(10, 40)


async def write_charter(models: Models, agent: Agent) -> Answer[Charter] | NoAnswer:
    if agent.persona is None or agent.charter is None:
        raise ValueError("The house charter comes first.")
    persona = f"Name: {agent.persona.name}\nDomain: {agent.persona.domain}"
    answer = await models.ask(
        Ask(
            agent=agent.id,
            purpose="charter",
            rules=RULES,
            pieces=(Piece("persona", persona, required=True),),
            task="Write this persona's charter.",
            shape=Proposal,
            context_tokens=1000,
            reply_tokens=900,
            urgency="routine" if agent.wire.filed else "first",
            waiting_since=agent.created_at,
        )
    )
    if isinstance(answer, NoAnswer):
        return answer
    return Answer(mend(answer.value, agent.charter), answer.model)


def mend(proposal: Proposal, house: Charter) -> Charter:
    """Long lists are cut and short ones filled from the house's. Its feeds and cadence stay."""
    # A term of only common words would put every story on the beat.
    terms = [term for term in _distinct(proposal.terms, TERM) if stems(term)][: TERMS // 3]
    known = {term.casefold() for term in house.terms}
    added = [term for term in terms if term.casefold() not in known]
    return Charter(
        voice=next(iter(_distinct([proposal.voice], 2 * LINE)), house.voice),
        language=next(iter(_distinct([proposal.language], TERM)), house.language),
        beats=_within(4, 6, proposal.beats, house.beats),
        positions=_within(3, 5, proposal.positions, house.positions),
        standards=Standards(
            publish=_within(1, 4, proposal.publish, house.standards.publish),
            spike=_within(1, 4, proposal.spike, house.standards.spike),
            novelty=_weight(proposal.novelty),
            substance=_weight(proposal.substance),
            relevance=_weight(proposal.relevance),
            hype_resistance=_weight(proposal.hype_resistance),
        ),
        queries=_within(6, 10, proposal.queries, house.queries),
        terms=(*house.terms[: TERMS - len(added)], *added),
        cadence=house.cadence,
        without=house.without,
        feeds=house.feeds,
    )


def _weight(value: int) -> int:
    return min(max(value, 0), 100)


def _distinct(lines: Iterable[str], width: int) -> list[str]:
    found: dict[str, str] = {}
    for line in lines:
        if short := shorten(line, width, placeholder=""):
            found.setdefault(short.casefold(), short)
    return list(found.values())


def _within(least: int, most: int, lines: Sequence[str], house: Sequence[str]) -> tuple[str, ...]:
    kept = _distinct(lines, LINE)[:most]
    known = {line.casefold() for line in kept}
    spare = [line for line in house if line.casefold() not in known]
    # The house's own list is long enough, even where it repeats itself.
    return (*kept, *spare, *house)[: max(least, len(kept))]
