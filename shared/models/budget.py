"""The last 24 hours of every model: what was spent, who is waiting, and what each provider said.

It is one subject, because a call draws on its model, its provider and its agent at once, and only
one conditional append can hold all three exactly across replicas.
"""

from collections.abc import Container
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Self

from pydantic import Field

from shared.entry import BUDGET_PREFIX, Entry
from shared.events import Event
from shared.events.models import BudgetReserved, ModelCalled, Purpose, TurnAwaited
from shared.frozen import Frozen
from shared.journal import Fold, Journal
from shared.models.condition import DAY, Condition
from shared.newsroom import Newsroom

BUDGET_SUBJECT = f"{BUDGET_PREFIX}models"
REGULARS, PLACES = 50, 1000
IN_HAND = timedelta(minutes=5)
FORGOTTEN_AFTER = timedelta(days=7)


class Call(Frozen):
    at: datetime
    """When it was reserved, and once it is settled, when it ended."""
    agent: str
    model: str
    purpose: Purpose
    tokens: int
    drafted: str | None = None
    """The story, once this call has given a draft of it."""


class Regular(Frozen):
    born: datetime
    seen: datetime


class Budget(Fold):
    calls: dict[str, Call] = Field(default_factory=dict)
    """Oldest first."""
    conditions: dict[str, Condition] = Field(default_factory=dict)
    queue: list[TurnAwaited] = Field(default_factory=list)
    """A place that has lapsed stays for a day, so that the wait still counts on return."""
    regulars: dict[str, Regular] = Field(default_factory=dict)
    """The eldest agents that have asked for a model lately, eldest first."""

    def on(self, event: Event, entry: Entry) -> None:
        match event:
            case TurnAwaited():
                self._leave(event, event.model, entry.at)
                self._admit(event, entry.at)
                self.queue.append(event)
                if len(self.queue) > PLACES:
                    self.queue.remove(max(reversed(self.queue), key=lambda place: place.born))
            case BudgetReserved():
                self._leave(event, None, entry.at)
                self._admit(event, entry.at)
                self._spend(event, entry.at)
            case ModelCalled():
                self._spend(event, entry.at)
                self.conditions.setdefault(event.model, Condition()).note(event, entry.at)

    def recent(self, now: datetime) -> list[Call]:
        return [call for call in self.calls.values() if now - call.at < DAY]

    def without(self, agents: Container[str]) -> Self:
        """With nothing kept for these agents. What they spent is still spent."""
        regulars = {agent: each for agent, each in self.regulars.items() if agent not in agents}
        queue = [place for place in self.queue if place.agent not in agents]
        return self.model_copy(update={"regulars": regulars, "queue": queue})

    def just_drafted(self, agent: str, story: str | None, now: datetime) -> bool:
        lately = takewhile(lambda call: now - call.at < IN_HAND, reversed(self.calls.values()))
        return story is not None and any((c.agent, c.drafted) == (agent, story) for c in lately)

    def condition(self, model: str) -> Condition:
        return self.conditions.get(model) or Condition()

    def places(self, agent: str, purpose: Purpose) -> list[TurnAwaited]:
        return [place for place in self.queue if (place.agent, place.purpose) == (agent, purpose)]

    def _spend(self, event: BudgetReserved | ModelCalled, at: datetime) -> None:
        gave_draft = isinstance(event, ModelCalled) and (event.purpose, event.outcome) == (
            "draft",
            "ok",
        )
        self.calls.pop(event.call, None)
        self.calls[event.call] = Call(
            at=at,
            agent=event.agent,
            model=event.model,
            purpose=event.purpose,
            tokens=event.tokens,
            drafted=getattr(event, "story", None) if gave_draft else None,
        )
        while at - self.calls[oldest := next(iter(self.calls))].at >= DAY:
            del self.calls[oldest]

    def _leave(self, event: BudgetReserved | TurnAwaited, model: str | None, at: datetime) -> None:
        own = {id(p) for p in self.places(event.agent, event.purpose) if model in (None, p.model)}
        self.queue = [p for p in self.queue if id(p) not in own and at - p.until < DAY]

    def _admit(self, event: BudgetReserved | TurnAwaited, at: datetime) -> None:
        known = self.regulars | {event.agent: Regular(born=event.born, seen=at)}
        lately = (pair for pair in known.items() if at - pair[1].seen < FORGOTTEN_AFTER)
        self.regulars = dict(sorted(lately, key=lambda pair: (pair[1].born, pair[0]))[:REGULARS])


def budget_of(room: Newsroom) -> Journal[Budget]:
    return room.journal(BUDGET_SUBJECT, Budget)
