"""What a story beat, by name, and why each lost. Every word of it is in the log."""

import re
from collections.abc import Callable

from services.writer.commission import Commission
from shared.events.editor import Rival
from shared.text.gist import terms
from shared.text.planted import gives_orders
from shared.text.prose import COMMON
from shared.text.sifting import headline

_AHEAD = ("I put it ahead of {}", "It took the slot from {}", "I preferred it to {}")
CLOSE_CALL = 5
_ALONE = (
    "It stood alone: nothing else was on the desk to weigh against it.",
    "No other story reached the desk for this slot, so it stood alone.",
    "It stood alone at this sitting, and had to earn the slot on its merits.",
)
_SPIKED = (
    "It stood alone on the desk, as I had already spiked {}.",
    "It stood alone: since the last dispatch I had spiked {}.",
)


def what_it_beat(job: Commission, checked: Callable[[str], str]) -> str:
    """`checked` gives a judge's reason back, or nothing if it says what the log does not."""
    turn = len(job.filed)
    if not (rivals := [r for r in job.selection.rivals if not gives_orders(r.title)]):
        return "It beat only what was unfit to name." if job.selection.rivals else _alone(job, turn)
    rivals.sort(key=lambda rival: _same_news(rival.title, job))
    first = rivals[0]
    note = _AHEAD[turn % len(_AHEAD)].format(f"“{headline(first.title)}”")
    if first.verdict == "spiked":
        return f"{note}, which I spiked{_because(checked(first.reason))}"
    note += f", which {_why_held(first, job)}."
    if spiked := next((rival for rival in rivals if rival.verdict == "spiked"), None):
        note += f" I spiked “{headline(spiked.title)}”{_because(checked(spiked.reason))}"
    return note


def _why_held(rival: Rival, job: Commission) -> str:
    if rival.outlets < job.selection.outlets:
        return "has fewer newsrooms behind it and is held in case more take it up"
    if job.selection.score - rival.score <= CLOSE_CALL:
        return "ran it close and is held for a later slot"
    return "is the weaker story by my standards and can wait"


def _because(reason: str) -> str:
    """A verdict's reason as the end of a sentence. A model's may open on a label: `Thin: ...`"""
    first, _, rest = reason.partition(" ")
    if re.match(r"[A-Z][a-z ]{2,25}: ", reason):
        return f" as {reason[0].lower()}{reason[1:]}"
    if first.istitle() and first.lower() in COMMON and rest[:1].islower():
        return f" because {reason[0].lower()}{reason[1:]}"
    return f": {reason}" if reason else "."


def _same_news(title: str, job: Commission) -> bool:
    """Another telling of this very story is no rival to it."""
    return any(len(terms(title) & terms(report.title)) >= 3 for report in job.candidate.reports)


def _alone(job: Commission, turn: int) -> str:
    titles = [
        headline(story.reports[0].title, story.reports[0].publisher)
        for story in sorted(job.spiked, key=lambda story: -(story.score or 0))
    ]
    named = [t for t in titles if not _same_news(t, job) and not gives_orders(t)]
    if not named or not job.filed:
        return _ALONE[turn % len(_ALONE)]
    several = f"{len(titles)} other stories, among them " * (len(titles) > 1)
    return _SPIKED[turn % len(_SPIKED)].format(f"{several}“{named[0]}”")
