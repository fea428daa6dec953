"""The sentences in which an agent refers to its own past. Code writes them, from the log."""

from dataclasses import replace
from datetime import datetime

from services.writer.attribution import curled
from services.writer.commission import Commission, Draft
from services.writer.positions import house_stand
from services.writer.running import continued
from services.writer.stand import Stand
from shared.events.writer import Sentence
from shared.state.wire import Filed
from shared.text.prose import word_count
from shared.text.sifting import headline

LONGEST_BRIEF = 165
"""Leaves room for the line that says no model could be had."""
_FOLLOWS = (
    "This follows the dispatch filed here {when}, “{title}”.",
    "This continues a story that the wire ran {when}: “{title}”.",
    "This updates “{title}”, which ran here {when}.",
)
_RECALLS = (
    "For background, this wire ran “{title}” {when}.",
    "An earlier turn in the story ran here {when}: “{title}”.",
    "Related, and filed here {when}: “{title}”.",
)
_STATES = (
    "This wire’s view: {view}",
    "Where this wire stands: {view}",
    "The wire reads such news by a standing rule: {view}",
)
_RESTATES = (
    "This wire’s view, first stated {when} with “{title}”, is unchanged: {view}",
    "The wire keeps to the view that it stated {when}, when it ran “{title}”: {view}",
)
_RESTATES_BRIEFLY = "The view stated then is unchanged: {view}"


def remembering(brief: Draft, job: Commission) -> Draft:
    """A house brief with what the agent's past and its charter can truly add to it."""
    stand = house_stand(job, brief.text)
    if earlier := continued(job):
        longer = replace(brief, sentences=(*brief.sentences, callback(job, earlier)))
        if job.selection.follows or word_count(longer.text) <= LONGEST_BRIEF:
            brief = longer
    if not stand:
        return brief
    said = _position(job, stand, brief.sentences[-1].recalls)
    longer = replace(brief, sentences=(*brief.sentences, said), stand=stand)
    return longer if word_count(longer.text) <= LONGEST_BRIEF else brief


def callback(job: Commission, earlier: Filed) -> Sentence:
    forms = _FOLLOWS if earlier.id == job.selection.follows else _RECALLS
    made = sum(s.kind == "callback" for d in job.recent for s in d.post.sentences)
    return _citing(job, earlier, forms[made % len(forms)])


def earlier_record(job: Commission, earlier: Filed) -> str:
    """All that a callback may draw on."""
    text = next((d.post.text for d in job.recent if d.post.id == earlier.id), "")
    stance = job.stances.standing.get(earlier.id)
    argued = f"This wire argued: {stance.text} " if stance else ""
    return f"This wire reported {when(earlier.at, job.now)}: {earlier.title}. {argued}{text}"


def when(then: datetime, now: datetime) -> str:
    days = (now.date() - then.date()).days
    if days == 0:
        return "earlier today"
    if days < 7:
        return f"on {then:%A}"
    return f"on {then.day} {then:%B}" + (f" {then.year}" if days > 300 else "")


def _position(job: Commission, stand: Stand, just_cited: str | None) -> Sentence:
    """It says that the position was stated, never that it was argued or has been borne out."""
    view = curled(stand.text)
    if not stand.earlier or not (first := job.earlier(stand.earlier.id)):
        form = _STATES[len(job.stances.standing) % len(_STATES)]
        return Sentence(text=form.format(view=view), kind="opinion")
    form = _RESTATES[stand.earlier.reaffirmed % len(_RESTATES)]
    return _citing(job, first, _RESTATES_BRIEFLY if first.id == just_cited else form, view)


def _citing(job: Commission, earlier: Filed, form: str, view: str = "") -> Sentence:
    text = form.format(when=when(earlier.at, job.now), title=headline(earlier.title), view=view)
    return Sentence(text=text, kind="callback", recalls=earlier.id)
