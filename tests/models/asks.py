import json

from pydantic import BaseModel

from shared.models.asking import Ask, Piece
from shared.models.questions import Boolean, Choice, Score, State

LONG = (Piece("report", "word " * 2400, required=True),)
YES = '{"word": "yes"}'


class Word(BaseModel):
    word: str


def ask(**changes):
    usual = {
        "agent": "one",
        "purpose": "draft",
        "rules": "Say a word.",
        "pieces": (),
        "task": "Now.",
        "shape": Word,
        "context_tokens": 1000,
        "reply_tokens": 100,
    }
    return Ask(**usual | changes)


QUESTIONS = {
    "verdict": Choice(instructions="Run it?", options={"run": "Good.", "spike": "Bad."}),
    "value": Score(instructions="Worth?", levels=("low", "fair", "high")),
    "promo": Boolean(instructions="An advert?"),
}


def state(**changes):
    subjects = (Piece("story 1", "A dam opens."), Piece("story 2", "Ten best dams."))
    return State(
        **{"agent": "one", "purpose": "judge", "rules": "Judge.", "subjects": subjects} | changes
    )


def row(label, verdict="run", value=50, **more):
    return {"label": label, "verdict": verdict, "value": value, "promo": False} | more


def rows(*answers):
    return json.dumps({"answers": answers})
