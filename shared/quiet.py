"""Why an agent is not filing just now, and when it next may, in one plain sentence."""

from collections import Counter
from datetime import UTC, datetime, timedelta

from shared.cadence import next_slot
from shared.state.agent import Agent
from shared.state.desk import Assignment, claimed
from shared.text.prose import in_english

STALLED_AFTER = timedelta(minutes=90)
"""Even a run of quiet cycles is logged once an hour."""


def why_quiet(agent: Agent, now: datetime) -> str:
    if not agent.working:
        return "The operator has deleted it." if agent.deleted else _PAUSED
    if agent.desk.assignment:
        return _writing(agent.desk.assignment, now)
    if agent.charter is None:
        return "The editor has not written its charter yet; it may file once that is done."
    slot = next_slot(agent, now)
    if cause := _starved(agent, now) or (slot <= now and _undecided(agent, now)):
        when = _when(slot, now) if slot > now else "as soon as a story is chosen"
        return f"{cause}; it may file {when}."
    if agent.wire.filed:
        last = _at(agent.wire.filed[-1].at, now)
        return f"It filed {last} and keeps to its cadence; it may file again {_when(slot, now)}."
    return f"It is gathering its first stories; it may file {_when(slot, now)}."


_PAUSED = "The operator has paused it; it files nothing until it is resumed."


def _writing(assignment: Assignment, now: datetime) -> str:
    title = f"“{assignment.selection.title}”"
    if assignment.deferred and assignment.claim:
        again = _when(assignment.claim.until, now)
        return (
            f"{title} waits for a draft ({_clause(assignment.deferred)}); it tries again {again}."
        )
    if claimed(assignment.claim, now):
        return f"It is writing {title}, and files it once it passes the fact check."
    chosen = _at(assignment.selected_at, now)
    return f"It chose {title} {chosen}, and files it once a writer takes it up."


def _starved(agent: Agent, now: datetime) -> str | None:
    """A fault in discovery matters whether or not a slot is open."""
    since = agent.last_cycle_at or agent.created_at
    if since and now - since > STALLED_AFTER:
        return f"Discovery has logged no cycle since {_at(since, now).removeprefix('at ')}"
    if agent.last_cycle and agent.last_cycle.outcome == "no_sources":
        return f"No source is answering ({_clause(agent.last_cycle.why)})"
    return None


def _undecided(agent: Agent, now: datetime) -> str:
    desk = agent.desk
    if desk.adjourned:
        return f"The desk was adjourned ({_clause(desk.adjourned)})"
    if claimed(desk.claim, now):
        return "The editor is judging the desk"
    fresh = Counter(c.status for c in desk.candidates.values() if c.stale_at > now)
    if agent.wire.refusals and not fresh["waiting"]:
        return "Its last draft was refused, and no other story is waiting"
    if waiting := fresh["waiting"]:
        stories = "1 story waits" if waiting == 1 else f"{waiting} stories wait"
        return f"{stories} for the editor, who has not yet found one worth the slot"
    if judged := [f"{fresh[status]} {status}" for status in ("held", "spiked") if fresh[status]]:
        return f"Nothing on the desk has met its standards ({', '.join(judged)})"
    if agent.last_cycle is None:
        return "Discovery has not finished its first cycle"
    wider = ", even with a wider search" if agent.last_cycle.widened else ""
    if agent.persona and not agent.wire.filed and not in_english(agent.persona.domain):
        wider += " (the built-in sources are in English, so it needs feeds in its own language)"
    return f"There is nothing new on its beat{wider}"


def _clause(sentence: str) -> str:
    return sentence.strip().rstrip(".")


def _when(moment: datetime, now: datetime) -> str:
    return "within a minute" if moment - now < timedelta(minutes=1) else _at(moment, now)


def _at(moment: datetime, now: datetime) -> str:
    moment = moment.astimezone(UTC)
    today = moment.date() == now.astimezone(UTC).date()
    return f"at {moment:%H:%M} UTC" + ("" if today else f" on {moment.day} {moment:%B}")
