"""Typed questions as a chat model is asked them: one row of answers for each subject."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    OnErrorOmit,
    StringConstraints,
    WithJsonSchema,
    create_model,
)

from shared.models.asking import Ask
from shared.models.questions import Boolean, Choice, Finding, Question, Questions, Score, State
from shared.models.replies import Unusable
from shared.text.prose import clip

FORM = Path(__file__).with_name("questionnaire.txt").read_text("utf-8").strip()
REASON_LENGTH = 200
"""In the schema too: a small model otherwise rambles until the whole reply is cut off."""
TOKENS_PER_REASON, TOKENS_PER_ANSWER = 55, 10
_WHOLE_SCORE = {"maximum": 100, "minimum": 0, "type": "integer"}
_Reason = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1),
    Field(json_schema_extra={"maxLength": REASON_LENGTH}),
]


class Questionnaire:
    def __init__(self, state: State, questions: Questions) -> None:
        self.state, self.questions = state, questions
        labels = [subject.label for subject in state.subjects]
        if not labels or len(set(labels)) < len(labels):
            raise ValueError("Subjects are needed, each with its own label.")
        if not questions or not all(map(_is_free, questions)):
            raise ValueError("Questions are needed, each named by a word of its own.")
        row = TOKENS_PER_ANSWER * (len(questions) + 1) + TOKENS_PER_REASON * bool(state.reason)
        self.ask: Ask[Any] = Ask(
            agent=state.agent,
            purpose=state.purpose,
            rules="\n".join((state.rules.strip(), FORM, *self._lines())),
            pieces=state.pieces,
            task=f"Answer in order, from {labels[0]}.",
            shape=self._shape(labels),
            context_tokens=state.context_tokens,
            reply_tokens=row * (len(labels) + 1),
            story=state.story,
            urgency=state.urgency,
            waiting_since=state.waiting_since,
        )

    def findings(self, reply: Any) -> dict[str, Finding]:
        """A subject that was given two different answers has not been answered."""
        found: dict[str, Finding] = {}
        for subject in self.state.subjects:
            rows = [self._finding(row) for row in reply.answers if row.label == subject.label]
            if rows and all(
                (r.choices, r.truths) == (rows[0].choices, rows[0].truths) for r in rows
            ):
                found[subject.label] = rows[0]
        if not found:
            raise Unusable("The reply answered for none of the subjects.")
        return found

    def _lines(self) -> Iterator[str]:
        if self.state.reason:
            yield f"reason: {self.state.reason}"
        for name, question in self.questions.items():
            yield f"{name}: {question.instructions}{_scale(question)}"

    def _shape(self, labels: list[str]) -> type[BaseModel]:
        """The reason comes first, so that the answers follow from it."""
        # Left free, a small model answers under the first label that it saw, whatever that was.
        one_of = Field(json_schema_extra={"enum": [*labels]})
        fields: dict[str, Any] = {"label": Annotated[str, _as_spelt(labels), one_of]}
        if self.state.reason:
            fields["reason"] = _Reason
        fields |= {name: _type(question) for name, question in self.questions.items()}
        row: Any = create_model("Row", **fields)
        # A server that enforces the schema then answers for every subject, and stops.
        bounds = Field(json_schema_extra={"minItems": len(labels), "maxItems": len(labels)})
        # One malformed row leaves its subject unanswered, and does not waste the others.
        return create_model("Answers", answers=(list[OnErrorOmit[row]], bounds))

    def _finding(self, row: Any) -> Finding:
        finding = Finding(reason=clip(row.reason, REASON_LENGTH - 1) if self.state.reason else None)
        for name, question in self.questions.items():
            match question:
                case Choice():
                    finding.choices[name] = getattr(row, name)
                case Score():
                    finding.scores[name] = getattr(row, name) / 100
                case Boolean():
                    finding.truths[name] = float(getattr(row, name))
        return finding


def _is_free(name: str) -> bool:
    return name.isidentifier() and name not in ("label", "reason") and not hasattr(BaseModel, name)


def _as_spelt(names: list[str]) -> BeforeValidator:
    """Forgives case and punctuation, and "3" for "candidate 3"."""
    endings = [name.rpartition(" ")[2] for name in names]
    known = {end: name for end, name in zip(endings, names, strict=True) if endings.count(end) == 1}
    known |= {_letters(name): name for name in names}
    return BeforeValidator(lambda said: known.get(_letters(str(said)), said))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _type(question: Question) -> Any:
    match question:
        case Choice(options=options):
            return Annotated[Literal[tuple(options)], _as_spelt(list(options))]
        case Score():
            return Annotated[float, Field(ge=0, le=100), WithJsonSchema(_WHOLE_SCORE)]
        case Boolean():
            return bool


def _scale(question: Question) -> str:
    match question:
        case Choice(options=options):
            return "".join(f"\n- {option}: {when}" for option, when in options.items())
        case Score(levels=levels):
            marks = (f"{100 * n // (len(levels) - 1)} {level}" for n, level in enumerate(levels))
            return f" From 0 to 100: {', '.join(marks)}."
        case Boolean():
            return " True or false."
