"""When a desk is worth opening, and for which stories."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from statistics import median_low
from typing import NamedTuple

from services.editor.appraisal import Appraisal
from services.editor.house import BAR
from shared.cadence import next_breaking_slot, next_slot, share_of_slot_gone
from shared.state.agent import Agent
from shared.state.desk import Candidate

DESK_SIZE = 6
STRONG = 72
PATIENCE = 0.75
"""For this share of its part of the day, a slot waits for better than a merely fair story."""
RIPENS_FOR = {1: 60, 2: 45, 3: 45, 4: 30}
"""Minutes, by outlets. Others will soon have a real story, and the dispatch will be better."""
PAPERS_AFTER = timedelta(hours=12)
"""A paper that no newsroom has noticed runs only in a lull this long."""
SURGE_OUTLETS = 3
BREAKING_SCORE = 70
MAJOR_OUTLETS, MAJOR_SCORE = 8, 60
"""With this many at once, a story is breaking even at the edge of the beat."""
BREAKING_AGE = timedelta(hours=8)
MODEL_DESKS_A_DAY = 6


class Scored(NamedTuple):
    story: Appraisal
    score: int


class Opening(NamedTuple):
    desk: list[Scored]
    breaking: frozenset[str]
    """If any, only the extra slot is open, and only these stories may take it."""


def awaits_verdict(candidate: Candidate, now: datetime) -> bool:
    """A hold means "not yet": treating it as a spike would drain the desk."""
    held_over = candidate.held_until is not None and candidate.held_until <= now
    return candidate.status == "waiting" or (candidate.status == "held" and held_over)


def opening(agent: Agent, stories: Sequence[Scored], now: datetime) -> Opening | None:
    ripe = (scored for scored in stories if _ripe(agent, scored.story, now))
    ranked = sorted(ripe, key=lambda scored: -scored.score)
    least = _least_surge(agent, now)
    surging = [scored for scored in ranked if _breaking(scored, least, now)]
    if next_slot(agent, now) <= now:
        worth_it = surging or (ranked and ranked[0].score >= _wanted(agent, now))
        return Opening(ranked[:DESK_SIZE], frozenset()) if worth_it else None
    if surging and next_breaking_slot(agent, now) <= now:
        desk = [*surging, *(scored for scored in ranked if scored not in surging)][:DESK_SIZE]
        return Opening(desk, frozenset(s.story.candidate.story for s in surging))
    return None


def model_may_sit(agent: Agent, opening: Opening, now: datetime) -> bool:
    """Sittings are earned through the day, so that a dull morning cannot use the evening's."""
    sat = [s for s in agent.desk.sittings if s.judge == "model" and s.at.date() == now.date()]
    earned = 2 + (MODEL_DESKS_A_DAY - 2) * now.hour // 24
    if len(sat) >= (MODEL_DESKS_A_DAY if opening.breaking else earned):
        return False
    if not sat or agent.desk.adjourned or any(f.at > sat[-1].at for f in agent.wire.filed[-1:]):
        return True
    candidates = (scored.story.candidate for scored in opening.desk)
    return any(c.story not in sat[-1].stories or c.changed_at > sat[-1].at for c in candidates)


def _ripe(agent: Agent, story: Appraisal, now: datetime) -> bool:
    if not agent.wire.filed:
        return True
    if story.lead.kind == "paper":
        return now - agent.wire.filed[-1].at >= PAPERS_AFTER
    return now - story.candidate.broke_at >= timedelta(minutes=RIPENS_FOR.get(story.outlets, 0))


def _wanted(agent: Agent, now: datetime) -> float:
    if not agent.wire.filed:
        return BAR
    return STRONG - (STRONG - BAR) * min(share_of_slot_gone(agent, now) / PATIENCE, 1) ** 2


def _least_surge(agent: Agent, now: datetime) -> int:
    """The day's second extra slot is the last. It takes more outlets than this beat's stories
    usually get, or a busy beat would have spent it before the day's real news.
    """
    if not any(post.breaking and post.at.date() == now.date() for post in agent.wire.filed[-8:]):
        return SURGE_OUTLETS
    usual = median_low(dispatch.outlets for dispatch in agent.wire.recent[-10:])
    return min(max(SURGE_OUTLETS, usual) + 2, MAJOR_OUTLETS)


def _breaking(scored: Scored, least_surge: int, now: datetime) -> bool:
    surge = scored.story.surge(now)
    return (
        scored.score >= (MAJOR_SCORE if surge >= MAJOR_OUTLETS else BREAKING_SCORE)
        and surge >= least_surge
        and scored.story.age(now) <= BREAKING_AGE
    )
