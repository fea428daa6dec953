"""Whether a story continues an earlier dispatch, and how to say so."""

import re
from dataclasses import replace
from datetime import datetime

from services.writer.commission import Commission, Draft
from shared.events.writer import Sentence
from shared.gist import terms
from shared.sifting import headline
from shared.state.wire import Filed

FEWEST_SHARED = 3
_FOLLOWS = (
    "This follows the dispatch filed here {when}, “{title}”.",
    "It moves on a story that this wire ran {when}: “{title}”.",
    "This updates “{title}”, which ran here {when}.",
)
_RECALLS = (
    "For background, this wire ran “{title}” {when}.",
    "An earlier turn in the story ran here {when}: “{title}”.",
    "Related, and filed here {when}: “{title}”.",
)
# Words that join two headlines without making them one story.
_OFFICIALDOM = terms("administration government president officials report study plan year first")


def continued(job: Commission) -> Filed | None:
    """The dispatch that the editor says this follows, or a recalled one on the same story."""
    recalled = (job.earlier(memory.post) for memory in job.memories)
    return job.earlier(job.selection.follows) or next(
        (earlier for earlier in recalled if earlier and _same_story(job, earlier)), None
    )


def callback(job: Commission, earlier: Filed) -> Sentence:
    forms = _FOLLOWS if earlier.id == job.selection.follows else _RECALLS
    made = sum(s.kind == "callback" for d in job.recent for s in d.post.sentences)
    text = forms[made % len(forms)].format(
        when=when(earlier.at, job.now), title=headline(earlier.title)
    )
    return Sentence(text=text, kind="callback", recalls=earlier.id)


def remembering(brief: Draft, job: Commission) -> Draft:
    """A house brief with what the agent's past and its charter can truly add to it."""
    if not (earlier := continued(job)):
        return brief
    return replace(brief, sentences=(*brief.sentences, callback(job, earlier)))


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
    return f"on {then:%A}" if days < 7 else f"on {then.day} {then:%B}"


def _same_story(job: Commission, earlier: Filed) -> bool:
    """Likeness is not enough: the headlines must share a name and what is happening to it."""
    shared = terms(job.selection.title) & terms(earlier.title)
    shared -= terms(job.persona.domain) | _OFFICIALDOM
    prose = " ".join(report.summary for report in job.candidate.reports)
    names = terms(" ".join(re.findall(r"\b\w*[A-Z]\w*", prose)))
    plain = terms(" ".join(re.findall(r"\b[a-z]+\b", prose)))
    return len(shared) >= FEWEST_SHARED and bool(shared & names - plain) and bool(shared & plain)
