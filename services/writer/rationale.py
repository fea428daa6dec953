"""The editor's note: why this story, why now, and what it beat. Its facts are the log's."""

from datetime import timedelta
from functools import partial
from itertools import islice

from services.writer.attribution import outlet_name, outlet_names
from services.writer.callbacks import when
from services.writer.check import findings
from services.writer.commission import Commission, Draft
from services.writer.grounds import grounds, patch
from services.writer.rivals import what_it_beat
from shared.events.editor import HOUSE
from shared.outlets import outlet_key
from shared.planted import gives_orders
from shared.prose import stopped
from shared.sifting import headline

_CHOSEN = (
    "I took this for readers who follow {patch}: {why}.",
    "On my beat, {patch}, this earns its place: {why}.",
    "Readers watching {patch} get this one because {why}.",
    "I am running this under {patch} because {why}.",
    "I chose it for my coverage of {patch}, as {why}.",
)
_PLAIN = (
    "it is fresh, I have not filed it before, and it scored {} out of 100 on my standards",
    "it cleared my bar for relevance and substance, with {} out of 100",
    "it made {} out of 100 against my charter, which is enough to run",
)
_BELIEF = (
    "It also tests a position of mine: {}",
    "I read it against a line in my charter: {}",
    "It bears on something that I hold: {}",
)
_ONE_ACCOUNT = (
    "So far I have only the account from {outlet}, {age} old, so I say whose word it is.",
    "It came from {outlet} {age} ago; I have seen no second account, and credit it accordingly.",
    "The report from {outlet} is {age} old and, on my desk, still unconfirmed by anyone else.",
)
_SEVERAL = (
    "The first report I have, from {outlet}, is {age} old, and {others} followed{latest}.",
    "It reached me through {outlet}, which published {age} ago; {others} came after{latest}.",
    "Why now: {outlet} had it {age} ago, and {others} then took it up{latest}.",
)


def rationale(job: Commission, draft: Draft) -> str:
    turn = len(job.filed)
    belief = draft.stand.belief if draft.stand else None
    parts = (
        _why(job, draft, turn),
        _BELIEF[turn % len(_BELIEF)].format(stopped(" ".join(belief.split()))) if belief else "",
        _follows(job),
        _why_now(job, turn),
        what_it_beat(job, partial(_on_record, job=job)),
    )
    return " ".join(part for part in parts if part)


def _why(job: Commission, draft: Draft, turn: int) -> str:
    if job.selection.judge != HOUSE and (reason := _on_record(job.selection.reason, job)):
        return reason
    found = list(grounds(job, draft))
    if (outlets := job.selection.outlets) > 2:
        found.insert(1, f"{outlets} newsrooms thought it worth reporting independently")
    why = ", and ".join(islice(found, 2)) or _PLAIN[turn % len(_PLAIN)].format(job.selection.score)
    return _CHOSEN[turn % len(_CHOSEN)].format(patch=patch(job), why=why)


def _on_record(reason: str, job: Commission) -> str:
    """A model's reason is left out if it states something that the log does not."""
    invented = job.selection.judge != HOUSE and findings(reason, _record(job))
    return "" if invented or gives_orders(reason) else stopped(" ".join(reason.split()))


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


def _why_now(job: Commission, turn: int) -> str:
    reports = sorted(job.candidate.reports, key=lambda report: report.published)
    first, *later = {outlet_key(r.publisher): None for r in reports}
    earliest = {outlet_key(r.publisher): r for r in reversed(reports)}
    facts = {
        "outlet": outlet_name(earliest[first].publisher),
        "age": _age(job.now - earliest[first].published),
    }
    if job.candidate.outlets < 2 or not later:
        return _ONE_ACCOUNT[turn % len(_ONE_ACCOUNT)].format(**facts)
    named = [earliest[key].publisher for key in later[:2]]
    others = outlet_names([*named, "others"] if later[2:] else named)
    since = _age(job.now - earliest[later[-1]].published)
    latest = f", the latest {since} ago" if later[1:] else f", {since} ago"
    note = _SEVERAL[turn % len(_SEVERAL)].format(
        **facts, others=others, latest=latest * (since != facts["age"])
    )
    if job.selection.breaking:
        return f"{note} Coverage is building too fast to wait, so it takes an extra slot."
    return note


def _follows(job: Commission) -> str:
    if not (earlier := job.earlier(job.selection.follows)):
        return ""
    return f"It follows up “{headline(earlier.title)}”, filed {when(earlier.at, job.now)}."


def _age(span: timedelta) -> str:
    minutes = max(round(span / timedelta(minutes=1)), 1)
    if minutes < 90:
        return "a minute" if minutes == 1 else f"{minutes} minutes"
    return f"{round(minutes / 60)} hours" if minutes < 48 * 60 else f"{minutes // 1440} days"
