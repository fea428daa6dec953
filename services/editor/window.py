"""When a desk is worth opening, and for which stories."""

from collections.abc import Sequence
from datetime import datetime, timedelta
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
RIPENS_FOR = {1: timedelta(hours=1), 2: timedelta(minutes=30)}
"""By outlets. If it is a real story, others will soon have it, and the dispatch will be better."""
PAPERS_AFTER = timedelta(hours=12)
"""A paper that no newsroom has noticed runs only in a lull this long."""
SURGE_OUTLETS = 3
BREAKING_SCORE = 70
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
    if ranked and next_slot(agent, now) <= now and ranked[0].score >= _wanted(agent, now):
        return Opening(ranked[:DESK_SIZE], frozenset())
    if next_breaking_slot(agent, now) <= now:
        surging = [scored for scored in ranked if _breaking(agent, scored, now)]
        if surging and now < next_slot(agent, now):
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
    return now - story.candidate.broke_at >= RIPENS_FOR.get(story.outlets, timedelta())


def _wanted(agent: Agent, now: datetime) -> float:
    if not agent.wire.filed:
        return BAR
    return STRONG - (STRONG - BAR) * min(share_of_slot_gone(agent, now) / PATIENCE, 1) ** 2


def _breaking(agent: Agent, scored: Scored, now: datetime) -> bool:
    """The day's second extra slot is the last, so it takes a bigger surge."""
    taken = sum(post.breaking and post.at.date() == now.date() for post in agent.wire.filed[-8:])
    return (
        scored.score >= BREAKING_SCORE
        and scored.story.surge(now) >= SURGE_OUTLETS + taken
        and scored.story.age(now) <= BREAKING_AGE
    )
