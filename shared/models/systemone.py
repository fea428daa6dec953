"""Typed questions as a System One endpoint is asked them, and its answers checked against them."""

import json
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, JsonValue, ValidationError

from shared.errors import causes
from shared.events.models import Limit
from shared.models.prompt import Prompt, fenced_within
from shared.models.questions import Boolean, Choice, Finding, Question, Questions, Score, State
from shared.models.replies import Unusable
from shared.text.prose import tokens_in

TOLERANCE = 0.02
"""How far from 1 a question's probabilities may sum."""
TOKENS_PER_ANSWER = 8
Unit = Annotated[float, Field(ge=0, le=1, strict=True)]


class _Chosen(BaseModel):
    type: Literal["choice"]
    choice: str
    confidence: Unit
    probabilities: dict[str, Unit]


class _Scored(BaseModel):
    type: Literal["score"]
    score: float = Field(ge=0, strict=True)
    confidence: Unit
    legend: dict[str, JsonValue]
    probabilities: dict[str, Unit]


class _Noul(BaseModel):
    type: Literal["noul"]
    noul: Unit


class _Answers(BaseModel):
    answers: dict[str, Annotated[_Chosen | _Scored | _Noul, Field(discriminator="type")]]


def prompt(state: State, questions: Questions, limits: Mapping[Limit, int]) -> Prompt | None:
    """Outside text goes only into the state, and never into a question's instructions."""
    asked = {key: _spelt(label, questions[name]) for key, label, name in _each(state, questions)}
    beside = tokens_in(json.dumps(asked)) + TOKENS_PER_ANSWER * len(asked)
    rules = state.rules.strip()
    room = state.context_tokens
    if ceiling := limits.get("tokens_per_request"):
        room = min(room, ceiling - beside)
    if (material := fenced_within(state.pieces, room - tokens_in(rules))) is None:
        return None
    return Prompt(rules, material, "json_schema", asked, 0, tokens_in(rules + material) + beside)


def findings(text: str, state: State, questions: Questions) -> dict[str, Finding]:
    """All or nothing: an endpoint that breaks its own contract is not believed in part."""
    try:
        answers = _Answers.model_validate_json(text).answers
    except ValidationError as error:
        raise Unusable(f"The answers had the wrong shape: {causes(error)}") from None
    asked = list(_each(state, questions))
    if answers.keys() != {key for key, _, _ in asked}:
        raise Unusable("The answers are not to the questions that were asked.")
    found = {subject.label: Finding() for subject in state.subjects}
    for key, label, name in asked:
        match questions[name], answers[key]:
            case Choice(options=options), _Chosen() as answer:
                _require(answer.choice in options, key, "is not one of the options")
                _check_spread(answer.probabilities, set(options), key)
                found[label].choices[name] = answer.choice
            case Score(levels=levels), _Scored() as answer:
                steps = set(map(str, range(len(levels))))
                _require(answer.score <= len(levels) - 1, key, "is off the scale")
                _require(answer.legend.keys() == steps, key, "has the legend of another scale")
                _check_spread(answer.probabilities, steps, key)
                found[label].scores[name] = answer.score / (len(levels) - 1)
            case Boolean(), _Noul() as answer:
                found[label].truths[name] = answer.noul
            case _:
                raise Unusable(f"The answer to {key} is of the wrong type.")
    return found


def _each(state: State, questions: Questions) -> Iterator[tuple[str, str, str]]:
    for number, subject in enumerate(state.subjects, 1):
        for name in questions:
            yield f"{name}_{number}", subject.label, name


def _spelt(label: str, question: Question) -> dict[str, Any]:
    asked = {"instructions": f"Of {label}: {question.instructions}"}
    match question:
        case Choice():
            return {"type": "choice", **asked, "criteria": question.options}
        case Score():
            return {"type": "score", **asked, "criteria": question.levels}
        case Boolean():
            return {"type": "noul", **asked}


def _check_spread(probabilities: Mapping[str, float], outcomes: set[str], key: str) -> None:
    _require(probabilities.keys() == outcomes, key, "has probabilities for other outcomes")
    off_by = round(abs(sum(probabilities.values()) - 1), 9)
    _require(off_by <= TOLERANCE, key, "has probabilities that do not sum to 1")


def _require(holds: bool, key: str, fault: str) -> None:
    if not holds:
        raise Unusable(f"The answer to {key} {fault}.")
