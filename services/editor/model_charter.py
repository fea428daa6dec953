"""Asks a model for the charter that replaces the provisional house one."""

import asyncio
from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import shorten
from typing import Annotated, Any

from pydantic import BaseModel, Field, FiniteFloat, WithJsonSchema

from services.editor.vetting import Vetting
from shared.charter import Charter, Standards
from shared.embeddings import embedder
from shared.models.asking import Answer, Ask, NoAnswer, Piece
from shared.models.router import Models
from shared.state.agent import Agent
from shared.text.dictionary import dictionary
from shared.text.prose import words

RULES = (Path(__file__).parent / "prompts/charter.txt").read_text("utf-8")
LINE, TERM = 300, 60
LEEWAY = 15
"""How far a model may move a weight. The house's bar is set for weights near its own."""
MODELS_QUERIES = 6
_Weight = Annotated[FiniteFloat, WithJsonSchema({"type": "integer"})]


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
    novelty: _Weight = 50
    substance: _Weight = 50
    relevance: _Weight = 50
    hype_resistance: _Weight = 50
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
        )
    )
    if isinstance(answer, NoAnswer):
        return answer
    vetting = Vetting(
        agent.persona.domain, agent.charter, embedder(models.room.settings.embedding_model)
    )
    charter = await asyncio.to_thread(mend, answer.value, agent.charter, vetting)
    # Asked about "Brazilian football", a model may name the subject's language and not the wire's.
    if _is_english(agent.persona.domain):
        charter = charter.model_copy(update={"language": agent.charter.language})
    return Answer(charter, answer.model)


def mend(proposal: Proposal, house: Charter, vetting: Vetting) -> Charter:
    """Long lists are cut and short ones filled from the house's. What is not named here stays."""
    names = ("novelty", "substance", "relevance", "hype_resistance")
    weights = {n: _near(round(getattr(proposal, n)), getattr(house.standards, n)) for n in names}
    # Some of the house's searches stay, so that bland ones cannot leave the desk empty.
    queries = [*_distinct(proposal.queries, LINE)[:MODELS_QUERIES], *house.queries]
    written = {
        "voice": next(iter(_distinct([proposal.voice], 2 * LINE)), house.voice),
        "language": next(iter(_distinct([proposal.language], TERM)), house.language),
        "beats": _within(4, 6, vetting.beats(_distinct(proposal.beats, LINE)), house.beats),
        "positions": _within(3, 5, proposal.positions, house.positions),
        "standards": Standards(
            publish=_within(1, 4, proposal.publish, house.standards.publish),
            spike=_within(1, 4, proposal.spike, house.standards.spike),
            **weights,
        ),
        "queries": _within(6, 10, queries, house.queries),
        "terms": vetting.terms(_distinct(proposal.terms, TERM)),
    }
    return Charter.model_validate(dict(house) | written)


def _is_english(domain: str) -> bool:
    """Beyond doubt. One word shows nothing, since English has borrowed so many."""
    found, known = words(domain), dictionary()
    listed = (word.isdigit() or word.lower() in known or word.title() in known for word in found)
    return domain.isascii() and len(found) > 1 and all(listed)


def _near(weight: int, house: int) -> int:
    return min(max(weight, house - LEEWAY, 0), house + LEEWAY, 100)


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
