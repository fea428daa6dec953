"""Whom open init may let in. Times are real Unix times, whatever the wire's clock."""

from collections.abc import Set
from math import ceil
from typing import NamedTuple

from services.gateway.refusals import Refusal
from shared.frozen import Frozen
from shared.settings import Settings

MINUTE, DAY = 60, 86400


class Admission(NamedTuple):
    at: float
    caller: str
    agent: str


class Admissions(Frozen):
    """The last day's, oldest first. Every replica works from the one copy."""

    granted: tuple[Admission, ...] = ()

    def on_their_way(self, now: float) -> set[str]:
        """Agents that hold a place, though another replica may still be writing them."""
        return {one.agent for one in self.granted if now - one.at < MINUTE}

    def with_one_more(self, admission: Admission) -> "Admissions":
        kept = (one for one in self.granted if admission.at - one.at < DAY)
        return Admissions.model_construct(granted=(*kept, admission))


def objection(
    book: Admissions, asked: Admission, agents: Set[str], settings: Settings
) -> Refusal | None:
    if len(agents) >= settings.most_agents:
        message = f"This wire is full, at {settings.most_agents} agents. Ask its operator for room."
        return Refusal(429, "too_many_agents", message)
    theirs = [one.at for one in book.granted if one.caller == asked.caller]
    for most, span, period in (
        (settings.inits_a_day, DAY, "day"),
        (settings.inits_a_minute, MINUTE, "minute"),
    ):
        if len(theirs) >= most and (wait := ceil(theirs[-most] + span - asked.at)) > 0:
            message = f"One address may start {most} agents a {period}. Try again in {wait} s."
            return Refusal(429, "rate_limited", message, {"retry-after": str(wait)})
    return None
