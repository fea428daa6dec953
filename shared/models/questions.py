"""Typed questions, the state that they are asked of, and what is found."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from pydantic import Field

from shared.events.models import Urgency
from shared.frozen import Frozen
from shared.models.asking import Attempt, NoAnswer, Piece


class Choice(Frozen):
    instructions: str
    options: dict[str, str] = Field(min_length=1, max_length=255)
    """Each option, and when it applies."""


class Score(Frozen):
    instructions: str
    levels: tuple[str, ...] = Field(min_length=2, max_length=10)
    """Evenly spaced, lowest first."""


class Boolean(Frozen):
    instructions: str


Question = Choice | Score | Boolean
Questions = Mapping[str, Question]


@dataclass(frozen=True)
class Finding:
    """The answers for one subject, by question."""

    choices: dict[str, str] = field(default_factory=dict)
    scores: dict[str, float] = field(default_factory=dict)
    """From 0, the lowest level, to 1, the highest."""
    truths: dict[str, float] = field(default_factory=dict)
    """How likely each boolean is to be true. A chat model says only 0 or 1."""
    reason: str | None = None
    """None from a backend that gives no prose."""


@dataclass(frozen=True, kw_only=True)
class State:
    agent: str
    purpose: Literal["judge", "check"]
    rules: str
    """Our own words, the same on every call."""
    subjects: tuple[Piece, ...]
    """Every question is asked of each, in one call. They are cut to fit, never dropped.

    Their labels must be our own words, since the questions name them.
    """
    background: tuple[Piece, ...] = ()
    reason: str | None = None
    """What the reason for each subject should say. None asks for none, which is cheaper."""
    house: Mapping[str, Finding] | None = None
    """The house's own findings, by subject's label. They stand if no model answers."""
    context_tokens: int = 1500
    story: str | None = None
    urgency: Urgency = "routine"
    waiting_since: datetime | None = None

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return (*self.background, *(replace(each, required=True) for each in self.subjects))


@dataclass(frozen=True)
class Evaluation:
    findings: Mapping[str, Finding]
    """By subject's label. One that a chat model left out or garbled is absent."""
    by: str
    """A model, or `house`."""
    attempts: tuple[Attempt, ...] = ()
    fallback: NoAnswer | None = None
    """Why the house answered."""
