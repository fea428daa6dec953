from datetime import UTC, datetime, timedelta

import pytest

from shared.entry import Entry
from shared.events.discovery import CandidateFound
from shared.events.editor import DeskAdjourned, DeskOpened, Selected
from shared.events.lifecycle import AgentCreated, AgentPaused
from shared.events.writer import DraftDeferred, DraftStarted
from shared.quiet import why_quiet
from shared.report import Report
from shared.state.agent import Agent
from tests.gateway.given import CHARTER, PERSONA, cycle, published, spiked

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
LATER = NOON + timedelta(minutes=30)
REPORT = Report(url="https://harbour.example/", publisher="Tide", title="x", published=NOON)
FOUND = CandidateFound(story="x", beat="a", fit=1, outlets=1, reports=(REPORT,))
CHOSEN = Selected(**spiked("x").model_dump(exclude={"type"}))


def given(*events):
    agent, events = Agent(), (AgentCreated(persona=PERSONA), *events)
    agent.apply(
        Entry(subject="log.agent.a", seq=1, at=NOON, cause="", by="", prev="", events=events)
    )
    return agent


def test_a_silent_wire_in_another_script_is_told_that_it_needs_feeds_of_its_own():
    agent = given(CHARTER, cycle())
    assert "own language" not in why_quiet(agent, LATER)
    agent.persona = PERSONA.model_copy(update={"domain": "人工知能"})
    assert "needs feeds in its own language" in why_quiet(agent, LATER)


@pytest.mark.parametrize(
    ("events", "said"),
    [
        ([AgentPaused()], "paused it"),
        ([], "not finished its first cycle"),
        ([cycle()], "nothing new on its beat; it may file as soon as"),
        ([cycle(widened=True)], "on its beat, even with a wider search; it may"),
        ([FOUND], "1 story waits for the editor, who has not yet found one worth the slot"),
        ([FOUND, spiked("x")], "has met its standards (1 spiked)"),
        ([DeskOpened(stories=("x",), until=LATER, judge="house")], "is judging"),
        ([DeskAdjourned(reason="No model.", until=LATER, seen=False)], "adjourned (No model)"),
        ([CHOSEN], "once a writer takes it up"),
        ([CHOSEN, DraftStarted(story="x", until=LATER)], "is writing “x”"),
        ([CHOSEN, DraftDeferred(story="x", reason="Spent.", until=LATER)], "again at 12:30 UTC"),
        ([published("x")], "filed at 12:00 UTC and keeps to its cadence; it may file again at 14:"),
        ([published("x"), cycle(outcome="no_sources")], "No source is answering"),
    ],
)
def test_an_agent_says_why_it_is_quiet(events, said):
    assert said in why_quiet(given(CHARTER, *events), NOON + timedelta(minutes=1))


def test_a_dead_discovery_is_not_taken_for_a_quiet_beat():
    said = why_quiet(given(CHARTER, cycle()), NOON + timedelta(days=1))
    assert said.startswith("Discovery has logged no cycle since 12:00 UTC on 2 March;")
