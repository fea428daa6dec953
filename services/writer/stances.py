"""The stance that a model's draft states, held to what the log says the agent has argued."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel

from services.writer.callbacks import callback, when
from services.writer.commission import Commission, Draft
from services.writer.running import CLOSE, continued
from services.writer.stand import Stand
from shared.events.writer import Sentence
from shared.models.asking import Piece
from shared.state.stances import Stance
from shared.text.gist import terms
from shared.text.planted import gives_orders
from shared.text.prose import sentences, word_count

STANCE_RULES = files(__package__).joinpath("stances.txt").read_text(encoding="utf-8").strip()
MOST_OFFERED = 2
LONGEST_VIEW = 45
BORROWED = 0.7
"""A view with this share of its terms in one sentence of the evidence is that outlet's view."""
_KEEPS = ("That view stands.", "Nothing here changes that.", "This wire still thinks so.")
_GIVES_UP = "On this news, that was wrong, and this wire withdraws it."


class Stated(BaseModel):
    move: Literal["none", "take", "reaffirm", "reverse"]
    earlier: int
    view: str


def stance_pieces(job: Commission) -> Iterator[Piece]:
    for number, stance in enumerate(_offered(job), 1):
        yield Piece(f"stance {number}", stance.text, required=True)


def with_stance(draft: Draft, stated: Stated | None, job: Commission) -> Draft:
    """The draft with its stand, and the sentence that cites the stance or story that it continues.

    A move that cannot be verified is dropped, and the dispatch runs without it.
    """
    stand = _verified(stated, draft, job) if stated else None
    added = []
    if stand and stand.earlier:
        added = [_cited(stand.earlier, job, reverses=bool(stand.admission))]
    elif job.in_english and (earlier := continued(job)):
        added = [] if any(s.recalls for s in draft.sentences) else [callback(job, earlier)]
    return replace(draft, sentences=(*draft.sentences, *added), stand=stand)


def _verified(stated: Stated, draft: Draft, job: Commission) -> Stand | None:
    opinions = [s.text for s in draft.sentences if s.kind == "opinion"]
    view = next(iter(get_close_matches(stated.view, opinions, 1, 0.8)), "")
    if stated.move == "none" or not view or not _its_own(view, job):
        return None
    if stated.move == "take":
        known = any(view == stance.text for stance in job.stances.standing.values())
        on_story = not job.in_english or terms(view) & terms(job.selection.title)
        return Stand(text=view) if on_story and not known else None
    earlier = dict(enumerate(_offered(job), 1)).get(stated.earlier)
    if not earlier or not terms(view) & terms(earlier.text):
        return None
    if stated.move == "reaffirm":
        return Stand(text=view, earlier=earlier)
    if view.casefold() == earlier.text.casefold():
        return None
    return Stand(text=view, earlier=earlier, admission=_cited(earlier, job, reverses=True).text)


def _its_own(view: str, job: Commission) -> bool:
    """Where a page gives orders, any view may be obedience, however it is worded."""
    reported = (f"{report.title}\n{report.summary}" for report in job.candidate.reports)
    evidence, own = "\n".join((*reported, *job.articles.values())), terms(view)
    if word_count(view) > LONGEST_VIEW or gives_orders(f"{view}\n{evidence}"):
        return False
    return all(len(own & terms(said)) < BORROWED * len(own) for said in sentences(evidence))


def _offered(job: Commission) -> list[Stance]:
    """Those said in this running story, and those on the very thing that the headline reports."""
    if not job.in_english:  # the sentence that cites a stance is English
        return []
    earlier, subject = continued(job), terms(job.selection.title) - terms(job.persona.domain)
    bearing = [earlier.id] if earlier else []
    bearing += [
        memory.stance
        for memory in job.memories
        if memory.stance
        if (earlier and memory.post == earlier.id)
        or (memory.match >= CLOSE and len(subject & terms(memory.text)) >= 3)
    ]
    standing = job.stances.standing
    bearing += [stance.id for stance in standing.values() if stance.belief in job.beliefs]
    return [standing[post] for post in dict.fromkeys(bearing) if post in standing][:MOST_OFFERED]


def _cited(stance: Stance, job: Commission, *, reverses: bool) -> Sentence:
    verb = "stated a position" if stance.belief else "argued"
    view = stance.text.translate(str.maketrans('“”"', "‘’'"))
    now = _GIVES_UP if reverses else _KEEPS[len(job.filed) % len(_KEEPS)]
    text = f"This wire {verb} {when(stance.taken_at, job.now)}: “{view}” {now}"
    return Sentence(text=text, kind="callback", recalls=stance.id)
