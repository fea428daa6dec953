"""Admission is a pure rule, so days of scarcity are played out with no server."""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta

from shared.entry import Entry
from shared.events.models import ModelsEnabled, Turn
from shared.models.admission import admit
from shared.models.budget import BUDGET_SUBJECT, REGULARS, Budget
from shared.models.providers import Model, Provider
from shared.models.routes import Route

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
FREE = {
    "requests_per_minute": 10,
    "requests_per_day": 100,
    "tokens_per_minute": 8000,
    "tokens_per_day": 200_000,
}


class Scarcity:
    def __init__(self, **limits):
        model = Model(name="m", limits=limits)
        grant = ModelsEnabled(provider="p", tiers=model.tiers, daily_tokens=10**7, by="", why="")
        self.route = Route(grant, Provider(models={"m": model}), model)
        self.budget, self.now = Budget(), NOON

    def ask(self, agent, urgency="routine", purpose="draft", born=NOON, since=None):
        """None if it may call, or else when to come back."""
        turn = Turn(
            agent=agent,
            born=born,
            purpose=purpose,
            model="p/m",
            tokens=2000,
            urgency=urgency,
            since=since or self.now,
        )
        seq = self.budget.seq + 1
        wait, events = admit(self.budget, turn, self.route, str(seq), 40_000, self.now)
        self.budget.apply(
            Entry(
                subject=BUDGET_SUBJECT,
                seq=seq,
                at=self.now,
                cause="",
                by="",
                prev="",
                events=events,
            )
        )
        return wait and wait.until


def test_breaking_news_goes_first_then_a_first_dispatch_then_the_longest_wait():
    wire = Scarcity(requests_per_minute=1)
    wire.ask("earlier")
    waiting = {
        "recent": {"since": NOON - MINUTE},
        "patient": {"since": NOON - 5 * HOUR},
        "new": {"urgency": "first"},
        "urgent": {"urgency": "breaking"},
    }
    due, served = {agent: wire.ask(agent, **how) for agent, how in waiting.items()}, []
    while due:
        agent = min(due, key=due.get)
        wire.now = due.pop(agent)
        if again := wire.ask(agent, **waiting[agent]):
            due[agent] = again
        else:
            served.append(agent)
    assert served == ["urgent", "new", "patient", "recent"]
    assert wire.now == NOON + 4 * MINUTE


def test_endless_breaking_news_starves_nobody():
    wire = Scarcity(requests_per_day=2)
    due = dict.fromkeys(("a", "b", "c", "routine"), NOON)
    while "routine" in due:
        agent = min(due, key=due.get)
        wire.now = due.pop(agent)
        assert wire.now <= NOON + 3 * DAY
        if (
            again := wire.ask(agent, "routine" if agent == "routine" else "breaking")
        ) or agent != "routine":
            due[agent] = again or wire.now + MINUTE
    assert wire.now >= NOON + 2 * DAY


def test_a_place_lapses_when_its_holder_does_not_come_back():
    wire = Scarcity(requests_per_minute=1)
    wire.ask("earlier")
    wire.now = wire.ask("gone", "breaking")
    assert wire.ask("other")
    wire.now += 5 * MINUTE
    assert wire.ask("other") is None


def test_two_hundred_new_agents_take_neither_the_budget_nor_the_turn_of_older_ones():
    wire, shuffled = Scarcity(**FREE), random.Random(1)
    elders = {f"elder {n}": NOON - (n + 1) * DAY for n in range(5)}
    for elder, born in elders.items():
        wire.now += MINUTE
        wire.ask(elder, born=born)
    crowd = {f"new {n}": wire.now + n * MINUTE / 60 for n in range(200)}
    due = {(a, purpose): born for a, born in crowd.items() for purpose in ("charter", "judge")}
    due |= {(elder, "draft"): wire.now + 2 * MINUTE for elder in elders}
    served, asked, waits = Counter(), {}, []
    while (key := min(due, key=due.get)) and due[key] < NOON + 23 * HOUR:
        (agent, purpose), wire.now = key, due.pop(key)
        since, born = asked.setdefault(key, wire.now), elders.get(agent) or crowd[agent]
        if again := wire.ask(agent, "routine" if agent in elders else "first", purpose, born):
            due[key] = (
                again
                if agent in elders
                else max(again, wire.now + shuffled.randint(1, 240) * MINUTE)
            )
            continue
        served[purpose] += 1
        if agent in elders:
            waits.append(asked.pop(key) and wire.now - since)
            due[key] = wire.now + 3.5 * HOUR
    assert served["draft"] == 7 * len(elders)
    assert max(waits) <= 2 * MINUTE
    assert 0 < served["charter"] <= 20
    assert served["judge"] >= 20


def test_the_state_stays_bounded_however_many_agents_ask(monkeypatch):
    monkeypatch.setattr("shared.models.budget.PLACES", 60)
    wire = Scarcity(requests_per_day=1)
    for n in range(80):
        wire.ask(f"agent {n}", born=NOON + n * MINUTE)
    assert (len(wire.budget.queue), len(wire.budget.regulars)) == (60, REGULARS)
    wire.now += 8 * DAY
    wire.ask("last")
    assert (len(wire.budget.calls), wire.budget.queue, [*wire.budget.regulars]) == (1, [], ["last"])
