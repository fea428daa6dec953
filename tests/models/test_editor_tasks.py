import json

import pytest

from services.editor.house_charter import house_charter
from services.editor.model_charter import Proposal, mend, write_charter
from services.editor.model_judge import judge_desk
from shared.charter import Persona
from shared.report import Report
from shared.state.agent import Agent
from shared.state.desk import Candidate
from shared.state.wire import Filed

PERSONA = Persona(name="Tern", domain="Astronomy")


@pytest.fixture
def agent():
    return Agent(id="one", persona=PERSONA, charter=house_charter(PERSONA))


def candidate(story, now, title="Telescope finds a moon", summary="It is small."):
    report = Report(
        url="https://sky.example/1", publisher="Sky", title=title, summary=summary, published=now
    )
    times = dict.fromkeys(("found_at", "changed_at", "stale_at"), now)
    return Candidate(story=story, beat="Moons", fit=0.8, outlets=2, reports=[report], **times)


def ruling(number, verdict="publish", score=80):
    return {"candidate": number, "reason": "A first.", "verdict": verdict, "score": score}


def test_a_charter_out_of_bounds_is_mended_from_the_house_charter(agent):
    house = agent.charter.model_copy(update={"feeds": ("https://sky.example/feed",)})
    proposal = Proposal(
        voice="Dry. " * 300,
        beats=["Comets", "comets ", " "],
        positions=[f"View {n}." for n in range(9)],
        novelty=140,
        terms=["the", "Oort cloud", house.terms[0].upper()],
        feeds=["https://model.example/feed"],
    )
    charter = mend(proposal, house)
    assert charter.beats == ("Comets", *house.beats[:3])
    assert charter.positions == tuple(proposal.positions[:5])
    assert charter.queries == house.queries[:6]
    assert charter.standards.novelty == 100
    assert charter.terms[-1] == "Oort cloud"
    assert set(charter.terms) - set(house.terms) == {"Oort cloud"}
    assert charter.feeds == house.feeds


async def test_a_reply_with_no_beats_is_not_a_charter(groq, models, agent):
    groq.script += ['{"voice": "Dry."}'] * 2
    assert (await write_charter(models, agent)).kind == "unusable"


async def test_a_story_left_out_malformed_or_ruled_both_ways_is_unjudged(
    groq, models, agent, clock
):
    rulings = [
        ruling(1, "Hold"),
        ruling(2, score=900),
        ruling(3),
        ruling(3, "spike"),
        ruling(0),
        ruling(9),
    ]
    groq.script.append(json.dumps({"rulings": rulings}))
    desk = [candidate(story, clock.now()) for story in "abcd"]
    answer = await judge_desk(models, agent, desk, [], clock.now(), "routine")
    assert {story: r.verdict for story, r in answer.value.by_story.items()} == {"a": "hold"}


async def test_the_fullest_desk_sees_recent_headlines_and_stays_cheap(groq, models, agent, clock):
    now = clock.now()
    agent.wire.filed += [
        Filed(id=str(n), at=now, kind="correction", story="s", title=f"Old {n} " * 30, pages=())
        for n in range(30)
    ]
    desk = [candidate(story, now, "Long headline " * 30, "Long lede. " * 90) for story in "abcdef"]
    answer = await judge_desk(models, agent, desk, [], now, "routine")
    assert set(answer.value.by_story) == set("abcdef")
    assert "Old 29" in groq.requests[0]["messages"][1]["content"]
    schema = groq.requests[0]["response_format"]["json_schema"]["schema"]
    assert schema["$defs"]["Opinion"]["properties"]["reason"]["maxLength"] == 200
    assert groq.billed < 2000
