"""The editor's note: why this story, why now, and what it beat. Its facts are the log's."""

from datetime import timedelta
from functools import partial
from itertools import islice

from services.writer.attribution import curled, opening, outlet_names
from services.writer.callbacks import when
from services.writer.check import findings
from services.writer.commission import Commission, Draft
from services.writer.grounds import grounds, patch
from services.writer.positions import view_in
from services.writer.rivals import what_it_beat
from shared.events.editor import HOUSE
from shared.outlets import outlet_key, outlet_name
from shared.text.planted import gives_orders
from shared.text.prose import stopped
from shared.text.sifting import headline

_CHOSEN = (
    "I ran this for readers who follow {patch} because {why}.",
    "This earns its place on my beat, {patch}, because {why}.",
    "Readers who watch {patch} should have this, as {why}.",
    "I chose this for my coverage of {patch} because {why}.",
)
_PLAIN = (
    "it is a development on the beat that this wire has not yet carried",
    "it is news and not comment, and my readers have not had it from me",
    "it adds something that none of my earlier dispatches has",
)
_BEST_OF = (
    "it is the strongest of the {} stories that I weighed for this slot",
    "I weighed {} stories for this slot, and none had a better claim",
    "of the {} stories in the running, it best meets my standards",
)
_BELIEF = (
    "it bears on a view that I hold: {}",
    "it tests a line in my charter: {}",
    "it touches a standing position of mine: {}",
)
_ONE_ACCOUNT = (
    "I have only the account from {outlet}, published {age} ago, so it runs under that name.",
    "{outlet} published it {age} ago; with no second account in hand, I attribute it.",
    "The report from {outlet} is {age} old, and I have not yet seen it confirmed elsewhere.",
)
_SEVERAL = (
    "The first report I have, from {outlet}, is {age} old, and {others} followed{latest}.",
    "It is still moving: {outlet} had it {age} ago, and {others} took it up{latest}.",
    "I file it now because {others} followed {outlet}, whose report is {age} old.",
)
STILL_MOVING = timedelta(hours=3)
"""If the last outlet came to it before this, its coming is not why the story runs now."""


def rationale(job: Commission, draft: Draft) -> str:
    turn = len(job.filed)
    parts = (
        _why(job, draft, turn),
        _follows(job),
        _why_now(job, turn),
        what_it_beat(job, partial(_on_record, job=job)),
    )
    return " ".join(opening(part) for part in parts if part)


def _why(job: Commission, draft: Draft, turn: int) -> str:
    view = " ".join(view_in(draft.stand.belief or "").split()) if draft.stand else ""
    held = view and _BELIEF[turn % len(_BELIEF)].format(curled(view).removesuffix("."))
    also = held and stopped(f" It also{held.removeprefix('it')}")
    if job.selection.judge != HOUSE and (reason := _on_record(job.selection.reason, job)):
        return reason + also
    found = list(grounds(job, draft))
    if (outlets := job.selection.outlets) > 2:
        found.insert(1, f"{outlets} newsrooms have reported it")
    why = ", and ".join(islice(found, 2)) or held or _plain(job, turn)
    return _CHOSEN[turn % len(_CHOSEN)].format(patch=patch(job), why=why) + also * bool(found)


def _plain(job: Commission, turn: int) -> str:
    weighed = {job.selection.story, *(rival.story for rival in job.selection.rivals)}
    weighed.update(candidate.story for candidate in job.spiked)
    if job.filed and len(weighed) > 2:
        return _BEST_OF[turn % len(_BEST_OF)].format(len(weighed))
    return _PLAIN[turn % len(_PLAIN)]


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
    told = job.new_reports if job.selection.follows else job.candidate.reports
    reports = sorted(told, key=lambda report: report.published)
    # An aggregator knows an outlet only by its address.
    names = {
        outlet_key(r.publisher): r.publisher for r in sorted(told, key=lambda r: not r.relayed)
    }
    first, *later = {outlet_key(r.publisher): None for r in reports}
    earliest = {outlet_key(r.publisher): r for r in reversed(reports)}
    facts = {
        "outlet": outlet_name(names[first]),
        "age": _age(job.now - earliest[first].published),
    }
    if job.candidate.outlets < 2 or not later:
        return _ONE_ACCOUNT[turn % len(_ONE_ACCOUNT)].format(**facts)
    named = [names[key] for key in later[:2]]
    others = outlet_names([*named, "others"] if later[2:] else named)
    since = _age(lull := job.now - earliest[later[-1]].published)
    latest = f", the latest {since} ago" if later[1:] else f" {since} ago"
    note = _SEVERAL[turn % len(_SEVERAL) if lull <= STILL_MOVING else 0].format(
        **facts, others=others, latest=latest * (since != facts["age"])
    )
    if job.selection.breaking:
        return f"{note} Coverage is building too fast to wait, so it takes an extra slot."
    in_view = job.now - job.candidate.found_at
    if min(in_view, lull) > STILL_MOVING and not job.selection.follows:
        return f"{note} I have had it in view for {_age(in_view)}, and it is now the best I have."
    return note


def _follows(job: Commission) -> str:
    if not (earlier := job.earlier(job.selection.follows)):
        return ""
    return f"It follows up “{headline(earlier.title)}”, filed {when(earlier.at, job.now)}."


def _age(span: timedelta) -> str:
    minutes = max(round(span / timedelta(minutes=1)), 1)
    if minutes < 90:
        return "a minute" if minutes == 1 else f"{minutes} minutes" if minutes < 55 else "an hour"
    return f"{round(minutes / 60)} hours" if minutes < 48 * 60 else f"{minutes // 1440} days"
