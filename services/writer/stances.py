"""The stance that a model's draft states, held to what the log says the agent has argued."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel

from services.writer.callbacks import when
from services.writer.commission import Commission, Draft
from services.writer.stand import Stand
from shared.events.writer import Sentence
from shared.models.asking import Piece
from shared.state.stances import Stance

STANCE_RULES = files(__package__).joinpath("stances.txt").read_text(encoding="utf-8")
MOST_OFFERED = 2


class Stated(BaseModel):
    move: Literal["none", "take", "reaffirm", "reverse"]
    earlier: int
    view: str


def stance_pieces(job: Commission) -> Iterator[Piece]:
    for number, stance in enumerate(_offered(job), 1):
        yield Piece(f"stance {number}", stance.text, use=4)


def with_stance(draft: Draft, stated: Stated | None, job: Commission) -> Draft:
    """The draft with its stand, and the sentence that cites any stance it keeps or gives up."""
    opinions = [s.text for s in draft.sentences if s.kind == "opinion"]
    if not stated or stated.move == "none":
        return draft
    if not (views := get_close_matches(stated.view, opinions, 1, 0.8)):
        return draft
    earlier = dict(enumerate(_offered(job), 1)).get(stated.earlier)
    if stated.move == "take" or not earlier:
        return replace(draft, stand=Stand(text=views[0]))
    said = f"This wire argued {when(earlier.taken_at, job.now)}: “{earlier.text}”"
    reverses = stated.move == "reverse"
    said += " That was wrong." if reverses else " That view stands."
    cited = Sentence(text=said, kind="callback", recalls=earlier.id)
    stand = Stand(text=views[0], earlier=earlier, admission=said if reverses else "")
    return replace(draft, sentences=(*draft.sentences, cited), stand=stand)


def _offered(job: Commission) -> list[Stance]:
    standing = job.stances.standing
    recalled = dict.fromkeys(memory.post for memory in job.memories)
    return [standing[post] for post in recalled if post in standing][:MOST_OFFERED]
