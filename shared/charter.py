"""Who an agent is, and the rules it works under."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints, field_validator

from shared.frozen import Frozen

Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=600)]
Forgone = Literal["papers", "searches", "models"]


class Persona(Frozen):
    name: Label
    domain: Label

    @field_validator("name", "domain")
    @classmethod
    def _visible(cls, text: str) -> str:
        if not any(letter.isprintable() and not letter.isspace() for letter in text):
            raise ValueError("Nothing in it is visible")
        return text


class Cadence(Frozen):
    posts_per_day: int = Field(default=3, ge=1, le=5)
    gap_minutes: int = Field(default=120, ge=90, le=360)


class Standards(Frozen):
    """What runs and what does not, and how much each quality weighs, from 0 to 100."""

    publish: tuple[Line, ...] = Field(min_length=1, max_length=8)
    spike: tuple[Line, ...] = Field(min_length=1, max_length=8)
    novelty: int = Field(default=50, ge=0, le=100)
    substance: int = Field(default=50, ge=0, le=100)
    relevance: int = Field(default=50, ge=0, le=100)
    hype_resistance: int = Field(default=50, ge=0, le=100)


class Charter(Frozen):
    voice: Line
    language: Label = "English"
    beats: tuple[Line, ...] = Field(min_length=4, max_length=6)
    positions: tuple[Line, ...] = Field(min_length=3, max_length=5)
    standards: Standards
    queries: tuple[Line, ...] = Field(min_length=6, max_length=10)
    cadence: Cadence = Cadence()
    terms: tuple[Label, ...] = Field(default=(), max_length=120)
    """Words that reports on this beat use, whether or not they name the domain."""
    also: tuple[Label, ...] = Field(default=(), max_length=120)
    """If given, a story needs one of these as well: "cricket" and also "India"."""
    without: tuple[Forgone, ...] = ()
    """A charter can only give things up, so it can never widen what the operator allows."""
    feeds: tuple[Line, ...] = Field(default=(), max_length=20)
    """Specialist feeds, from the catalogue or the operator and never from a model."""
