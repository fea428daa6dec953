"""When the writer may take a story, and what it may record of the result."""

import uuid
from datetime import datetime, timedelta

from services.writer.commission import Commission, Draft, Refusal
from services.writer.rationale import rationale
from services.writer.stand import stance_events
from services.writer.title import title
from shared.cadence import next_breaking_slot, next_slot
from shared.events import Event
from shared.events.writer import DraftDeferred, DraftRefused, DraftStarted, Published, WriterEvent
from shared.models.asking import NoAnswer
from shared.runtime.shift import STEP_SECONDS
from shared.state.agent import Agent

HOUSE_LEASE = timedelta(seconds=30)
MODEL_LEASE = timedelta(minutes=10)
LONGEST_DOUBLED = timedelta(seconds=STEP_SECONDS)
"""No step outlives it."""
CALLS = 4
"""A draft, its check, a repair and its check."""
_POSTS = uuid.uuid5(uuid.NAMESPACE_URL, "nightdesk:post")

Outcome = Draft | Refusal | NoAnswer


def due_at(agent: Agent, now: datetime) -> datetime | None:
    """When the assignment can be taken: its slot is open and nobody else has it."""
    if not agent.working or not (assignment := agent.desk.assignment):
        return None
    slot = _slot(agent, now)
    return max(slot, assignment.claim.until) if assignment.claim else slot


def lease_for(slowest_call: timedelta | None) -> timedelta:
    if slowest_call is None:
        return HOUSE_LEASE
    return max(MODEL_LEASE, CALLS * slowest_call + HOUSE_LEASE)


def claim(agent: Agent, now: datetime, lease: timedelta) -> list[WriterEvent]:
    """It doubles with each attempt, or two slow writers would take a story in turn for ever."""
    due = due_at(agent, now)
    if not (assignment := agent.desk.assignment) or due is None or due > now:
        return []
    doubled = min(lease * 2 ** min(assignment.attempts, 10), LONGEST_DOUBLED)
    return [DraftStarted(story=assignment.selection.story, until=now + max(lease, doubled))]


def settle(
    agent: Agent, now: datetime, claimed: int, job: Commission, outcome: Outcome
) -> list[Event]:
    """Nothing, unless the claim made at entry `claimed` is still the latest."""
    assignment, story = agent.desk.assignment, job.selection.story
    if not (agent.working and assignment and assignment.claim and assignment.claim.seq == claimed):
        return []
    if isinstance(outcome, NoAnswer):
        return [DraftDeferred(story=story, reason=outcome.reason, until=outcome.retry_at)]
    if isinstance(outcome, Refusal):
        return [
            DraftRefused(
                story=story,
                title=job.selection.title,
                reason=outcome.reason,
                findings=outcome.findings,
            )
        ]
    if _slot(agent, now) > now:
        return []
    post = str(uuid.uuid5(_POSTS, f"{agent.id} {agent.seq + 1}"))
    return [_published(post, job, outcome), *stance_events(post, outcome.stand)]


def _slot(agent: Agent, now: datetime) -> datetime:
    breaking = agent.desk.assignment and agent.desk.assignment.selection.breaking
    return (next_breaking_slot if breaking else next_slot)(agent, now)


def _published(post: str, job: Commission, draft: Draft) -> Published:
    return Published(
        id=post,
        story=job.selection.story,
        kind="follow_up" if job.selection.follows else "dispatch",
        refers_to=job.selection.follows,
        beat=job.candidate.beat,
        title=title(job, draft),
        text=draft.text,
        rationale=rationale(job, draft),
        sources=draft.sources,
        sentences=draft.sentences,
        passages=draft.passages,
        author=draft.author,
        repaired=draft.repaired,
    )
