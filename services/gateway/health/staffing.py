"""What health says of each service, from its answers to the roll call."""

import time
from datetime import UTC, datetime
from typing import Any

from shared.clock import stamp
from shared.newsroom import Newsroom
from shared.runtime.roll_call import EXPECTED, MOST_NAMED, Answers, notice_of

AT_WORK = ("working", "starting", "standby")
_BEST_FIRST = ("working", "failing", "starting", "standby")


async def staffing_of(room: Newsroom) -> dict[str, dict[str, Any]]:
    return {
        name: standing(await room.notices.read(notice_of(name), Answers) or Answers(), time.time())
        for name in EXPECTED
    }


def standing(answers: Answers, now: float) -> dict[str, Any]:
    current = [one for one in answers.instances.values() if one.is_current(now)]
    best = min(current, key=lambda one: _BEST_FIRST.index(one.state), default=None)
    last = max(answers.instances.values(), key=lambda one: one.at, default=None)
    heard = last and stamp(datetime.fromtimestamp(last.at, UTC))
    if best:
        cause = best.fault
    elif last and last.state == "stopped":
        cause = f"It was stopped at {heard}."
    else:
        cause = f"It has not been heard from since {heard}." if last else "It has never run."
    named = {one.agent: one for answer in current for one in answer.named}
    return {
        "state": best.state if best else "unheard",
        "cause": cause,
        "instances": len(current),
        "lastHeardAt": heard,
        "parked": {
            # Every replica meets the same agent's fault, so their counts overlap.
            "count": max([len(named), *(answer.parked for answer in current)]),
            "agents": [
                {"agentId": one.agent, "failures": one.failures, "cause": one.cause}
                for one in list(named.values())[:MOST_NAMED]
            ],
        },
    }
