"""What a story beat, by name, and why each lost. Every word of it is in the log."""

from collections.abc import Callable

from services.writer.commission import Commission
from shared.events.editor import Rival
from shared.gist import terms
from shared.planted import gives_orders
from shared.sifting import headline

_AHEAD = ("I put it ahead of {}", "It took the slot from {}", "It beat {}", "I preferred it to {}")
_ALONE = (
    "It stood alone: nothing else was on the desk to weigh against it.",
    "No other story reached the desk for this slot, so it stood alone.",
    "It stood alone at this sitting, and had to clear the bar on its own merits.",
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
    if job.selection.score > first.score:
        note += f", scoring {job.selection.score} to its {first.score}"
    note += f". {_fate(first, job, checked)}"
    for second in rivals[1:2]:
        fate = "is held too" if first.verdict == "held" else "is held for later"
        note += (
            f" “{headline(second.title)}” {'was spiked' if second.verdict == 'spiked' else fate}."
        )
    return note


def _fate(rival: Rival, job: Commission, checked: Callable[[str], str]) -> str:
    if rival.verdict == "spiked":
        reason = checked(rival.reason)
        return f"That one I spiked. {reason}" if reason else "That one I spiked."
    if rival.outlets < job.selection.outlets:
        return "That has fewer newsrooms behind it, and is held in case more take it up."
    return "That one will keep, and is held for a later slot."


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
