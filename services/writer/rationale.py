"""The editor's note: why this story, why now, and what it beat. Its facts are the log's."""

from datetime import timedelta

from services.writer.attribution import outlet_name
from services.writer.callbacks import when
from services.writer.check import findings
from services.writer.commission import Commission
from shared.digest import outlet
from shared.events.editor import HOUSE, Rival
from shared.gist import terms
from shared.sifting import headline

_POSITION = (
    "It bears on a standing position of {name}: {position}",
    "{name} reads it against a line in its charter: {position}",
    "It is a test of something that {name} holds: {position}",
)
_ALONE = (
    "It stood alone: nothing else was on the desk to weigh against it.",
    "No other story was on the desk for this slot, so it stood alone.",
    "It had no rival at this sitting, and was judged on its own merits.",
)
_AHEAD = ("It ran ahead of {}.", "It took the slot from {}.", "The desk preferred it to {}.")


def rationale(job: Commission) -> str:
    turn, reason = len(job.filed), _on_record(job.selection.reason, job)
    named = job.candidate.beat.casefold() in reason.casefold()
    parts = (
        reason,
        "" if named else f"{job.persona.name} files it under {job.candidate.beat}.",
        _position(job, turn),
        _why_now(job),
        _follows(job),
        _rivals(job, turn),
    )
    return " ".join(part for part in parts if part)


def _on_record(reason: str, job: Commission) -> str:
    """A model's reason is left out if it states something that the log does not."""
    invented = job.selection.judge != HOUSE and findings(reason, _record(job))
    return "" if invented else _stopped(reason)


def _position(job: Commission, turn: int) -> str:
    """The charter's position that the story touches most, unless it was cited lately."""
    summary = next((r.summary for r in job.candidate.reports if r.url == job.selection.url), "")
    story = terms(f"{job.selection.title} {summary[:300]}") - terms(job.persona.domain)
    lately = " ".join(dispatch.post.rationale for dispatch in job.recent[-3:])
    touched = {
        position: len(terms(position) & story)
        for position in (job.charter.positions if job.charter else ())
        if position not in lately
    }
    if not touched or touched[best := max(touched, key=touched.__getitem__)] < 2:
        return ""
    return _POSITION[turn % len(_POSITION)].format(name=job.persona.name, position=_stopped(best))


def _record(job: Commission) -> str:
    selection, charter = job.selection, job.charter
    return "\n".join(
        (
            f"{job.persona.name} {job.persona.domain} {job.candidate.beat}",
            f"{selection.outlets} {selection.score} {_age(job.now - job.candidate.broke_at)}",
            *((*charter.beats, *charter.positions) if charter else ()),
            *(f"{r.publisher} {r.title} {r.summary}" for r in job.candidate.reports),
            *(f"{rival.title} {rival.outlets} {rival.score}" for rival in selection.rivals),
            *(dispatch.post.title for dispatch in job.recent),
        )
    )


def _why_now(job: Commission) -> str:
    first, *later = sorted(job.candidate.reports, key=lambda report: report.published)
    source, age = outlet_name(first.publisher), _age(job.now - first.published)
    others = [report for report in later if outlet(report) != outlet(first)]
    if job.candidate.outlets < 2 or not others:
        note = f"The report from {source} is {age} old, and the desk has no second account yet."
    else:
        latest, since = outlet_name(others[-1].publisher), _age(job.now - others[-1].published)
        note = (
            f"The desk’s first report, from {source}, is {age} old; "
            f"{latest} added to it {since} ago."
        )
    if job.selection.breaking:
        return f"{note} Coverage is building too fast to wait, so it takes an extra slot."
    return note


def _follows(job: Commission) -> str:
    if not (earlier := job.earlier(job.selection.follows)):
        return ""
    return f"It follows up “{headline(earlier.title)}”, filed {when(earlier.at, job.now)}."


def _rivals(job: Commission, turn: int) -> str:
    if not (rivals := job.selection.rivals[:2]):
        return _ALONE[turn % len(_ALONE)]
    named = " and ".join(f"“{headline(r.title)}” ({_fate(r)})" for r in rivals)
    note = _AHEAD[turn % len(_AHEAD)].format(named)
    for which, rival in zip(("the first", "the second"), rivals, strict=False):
        if rival.verdict == "spiked" and (reason := _on_record(rival.reason, job)):
            return f"{note} The verdict on {which if rivals[1:] else 'that'}: {reason}"
    return note


def _fate(rival: Rival) -> str:
    return "held for later" if rival.verdict == "held" else "spiked"


def _age(span: timedelta) -> str:
    minutes = max(round(span / timedelta(minutes=1)), 1)
    if minutes < 90:
        return "a minute" if minutes == 1 else f"{minutes} minutes"
    return f"{round(minutes / 60)} hours" if minutes < 48 * 60 else f"{minutes // 1440} days"


def _stopped(text: str) -> str:
    text = " ".join(text.split())
    return text if not text or text.rstrip('”"’)')[-1:] in (".", "!", "?") else f"{text}."
