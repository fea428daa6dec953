"""What one agent owes one destination, and when to try next. No I/O."""

from datetime import datetime, timedelta

from pydantic import BaseModel

from shared.entry import Entry
from shared.events import Event
from shared.events.delivery import (
    Delivered,
    DeliveryAbandoned,
    DeliveryEnabled,
    DeliveryFailed,
    DeliveryStarted,
)
from shared.journal import Fold
from shared.state.agent import Agent
from shared.state.desk import Claim, claimed
from shared.state.wire import Filed

DELIVERY_PREFIX = "log.delivery."
LEASE = timedelta(minutes=2)
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=5), timedelta(hours=1)
STALE_AFTER = timedelta(hours=72)


class Retry(BaseModel):
    failures: int
    until: datetime
    reason: str


class Outbox(Fold):
    claim: Claim | None = None
    delivered: list[str] = []  # noqa: RUF012 (Pydantic copies defaults)
    abandoned: list[str] = []  # noqa: RUF012
    retries: dict[str, Retry] = {}  # noqa: RUF012

    def on(self, event: Event, entry: Entry) -> None:
        match event:
            case DeliveryStarted():
                self.claim = Claim(seq=entry.seq, until=event.until)
            case DeliveryFailed():
                self.claim = None
                self.retries[event.post] = Retry(
                    failures=self.failures(event.post) + 1, until=event.until, reason=event.reason
                )
            case Delivered() | DeliveryAbandoned():
                self.claim = None
                self.retries.pop(event.post, None)
                settled = self.delivered if isinstance(event, Delivered) else self.abandoned
                settled.append(event.post)

    def failures(self, post: str) -> int:
        return self.retries[post].failures if post in self.retries else 0


def subject_of(grant: DeliveryEnabled, agent_id: str) -> str:
    return f"{DELIVERY_PREFIX}{grant.destination}.{agent_id}"


def owed(grant: DeliveryEnabled, agent: Agent, outbox: Outbox) -> list[Filed]:
    """Oldest first."""
    settled = {*outbox.delivered, *outbox.abandoned}
    since = agent.wire.filed[grant.already_filed.get(agent.id, 0) :]
    return [post for post in since if post.id not in settled]


def next_move(
    grant: DeliveryEnabled, posts: list[Filed], outbox: Outbox, now: datetime
) -> list[Event]:
    """Each post waits out its own failures, so one that is always refused blocks no other."""
    if claimed(outbox.claim, now):
        return []
    for post in posts:
        retry = outbox.retries.get(post.id)
        if now - post.at > STALE_AFTER:
            reason = f"It went stale unsent. {retry.reason if retry else 'It was never tried.'}"
            return [DeliveryAbandoned(destination=grant.destination, post=post.id, reason=reason)]
        if not retry or retry.until <= now:
            return [DeliveryStarted(destination=grant.destination, post=post.id, until=now + LEASE)]
    return []


def outcome(claim: Entry, fault: str | None, outbox: Outbox, now: datetime) -> list[Event]:
    """A success counts even if its claim has lapsed: that spares the receiver another copy."""
    (started,) = (event for event in claim.events if isinstance(event, DeliveryStarted))
    to, post = started.destination, started.post
    if not fault:
        return [] if post in outbox.delivered else [Delivered(destination=to, post=post)]
    if not outbox.claim or outbox.claim.seq != claim.seq:
        return []
    wait = min(FIRST_WAIT * 2 ** min(outbox.failures(post), 12), LONGEST_WAIT)
    return [DeliveryFailed(destination=to, post=post, reason=fault, until=now + wait)]


def next_look(posts: list[Filed], outbox: Outbox, now: datetime) -> datetime | None:
    if posts and outbox.claim and claimed(outbox.claim, now):
        return outbox.claim.until
    waits = (outbox.retries[post.id].until if post.id in outbox.retries else now for post in posts)
    return min(waits, default=None)
