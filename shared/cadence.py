"""When an agent may next file. The editor plans by it and the writer is held to it."""

import zlib
from datetime import UTC, date, datetime, time, timedelta

from shared.charter import Cadence
from shared.state.agent import Agent
from shared.state.wire import Filed

CYCLE = timedelta(minutes=15)
FIRST_DESK_AFTER = timedelta(seconds=10)
MOST_IN_A_DAY = 5
BREAKING_GAP = timedelta(minutes=90)
MOST_JITTER_SECONDS = 600
_DAY = timedelta(days=1)


def jitter(agent: str, day: date) -> timedelta:
    """Keeps agents from filing in step, and is the same on every replica and replay."""
    return timedelta(seconds=zlib.crc32(f"{agent} {day}".encode()) % (MOST_JITTER_SECONDS + 1))


def next_slot(agent: Agent, now: datetime) -> datetime:
    """The day is cut into equal parts, each opening one slot that stays open until midnight."""
    cadence = agent.charter.cadence if agent.charter else Cadence()
    last, today = _filed(agent, now)
    if last is None:
        return _first_desk(agent, now)
    used = sum(not post.breaking for post in today)
    if used >= cadence.posts_per_day or len(today) >= MOST_IN_A_DAY:
        opens = _midnight(now) + _DAY
    else:
        opens = _midnight(now) + _DAY * used / cadence.posts_per_day
    opens = max(opens, last.at + timedelta(minutes=cadence.gap_minutes))
    return opens + jitter(agent.id, opens.date())


def next_breaking_slot(agent: Agent, now: datetime) -> datetime:
    last, today = _filed(agent, now)
    if last is None:
        return _first_desk(agent, now)
    opens = _midnight(now) + _DAY if len(today) >= MOST_IN_A_DAY else _midnight(now)
    return max(opens, last.at + BREAKING_GAP)


def share_of_slot_gone(agent: Agent, now: datetime) -> float:
    """How far the day is through the next slot's own part of it: over 1 if that has passed."""
    cadence = agent.charter.cadence if agent.charter else Cadence()
    used = sum(not post.breaking for post in _filed(agent, now)[1])
    return (now - _midnight(now)) / _DAY * cadence.posts_per_day - used


def _filed(agent: Agent, now: datetime) -> tuple[Filed | None, list[Filed]]:
    """The latest dispatch, and today's. Corrections are outside the cadence."""
    last, today = None, []
    for post in reversed(agent.wire.filed):
        if post.kind != "correction":
            last = last or post
            if post.at < _midnight(now):
                break
            today.append(post)
    return last, today


def _first_desk(agent: Agent, now: datetime) -> datetime:
    return (agent.created_at or now) + FIRST_DESK_AFTER


def _midnight(now: datetime) -> datetime:
    return datetime.combine(now.astimezone(UTC).date(), time(), UTC)
