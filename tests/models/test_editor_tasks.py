import json
from dataclasses import replace

import pytest

from services.editor import chartering
from services.editor.appraisal import appraise
from services.editor.house_charter import house_charter
from services.editor.model_charter import LEEWAY, Proposal, mend, write_charter
from services.editor.model_judge import judge_desk
from services.editor.novelty import Past
from services.editor.vetting import Vetting
from services.editor.window import Scored
from shared.charter import Persona
from shared.embeddings import embedder
from shared.events.editor import HOUSE, CharterWritten
from shared.models.router import Models
from shared.report import Report
from shared.settings import Settings
from shared.state.agent import Agent
from shared.state.desk import Candidate
from shared.state.wire import Filed
from tests.models.asks import QUESTIONS, ask, state

PERSONA = Persona(name="Tern", domain="Astronomy")


@pytest.fixture
def agent():
    return Agent(id="one", persona=PERSONA, charter=house_charter(PERSONA))


def mended(domain, **proposed):
    house = house_charter(Persona(name="Tern", domain=domain))
    proposal = Proposal(**{"voice": "Dry.", "beats": ["All"], "positions": ["A view."]} | proposed)
    return house, mend(
        proposal, house, Vetting(domain, house, embedder(Settings().embedding_model))
    )


def scored(story, now, title="Telescope finds a moon", summary="It is small.", score=70):
    report = Report(
        url="https://sky.example/1", publisher="Sky", title=title, summary=summary, published=now
    )
    times = dict.fromkeys(("found_at", "changed_at", "stale_at"), now)
    candidate = Candidate(story=story, beat="Moons", fit=0.8, outlets=1, reports=[report], **times)
    return Scored(appraise(candidate, Past()), score)


def filed(title, now):
    return Filed(id=title, at=now, kind="correction", story="s", title=title, pages=())


def test_a_charter_out_of_bounds_is_mended_from_the_house_charter():
    positions = [f"View {n}." for n in range(9)]
    house, charter = mended(
        "Astronomy",
        voice="Dry. " * 300,
        positions=positions,
        relevance=7,
        queries=["comet"],
        feeds=["https://model.example/feed"],
    )
    assert charter.positions == tuple(positions[:5])
    assert charter.queries == ("comet", *house.queries[:9])
    assert charter.standards.relevance == house.standards.relevance - LEEWAY
    assert charter.feeds == house.feeds


def test_a_model_cannot_widen_a_catalogued_or_narrowed_beat():
    house, charter = mended("Indian football", beats=["World football"], terms=["Bundesliga"])
    assert house.also
    assert house.without
    kept = {"beats", "terms", "also", "without"}
    assert charter.model_dump(include=kept) == house.model_dump(include=kept)


def test_for_an_unknown_domain_a_model_adds_only_what_is_particular_to_it():
    _, charter = mended(
        "Beekeeping",
        beats=["Industry news", "Honey markets and trade", "Science and technology"],
        terms=["the", "research", "China", "climate change", "varroa", "hive", "beekeeping"],
    )
    assert charter.beats[:2] == ("Beekeeping", "Honey markets and trade")
    assert all("Beekeeping" in beat for beat in charter.beats[2:])
    assert charter.terms == ("Beekeeping", "varroa", "hive")


async def test_a_reply_with_no_beats_is_not_a_charter(groq, models, agent):
    groq.script += ['{"voice": "Dry."}'] * 2
    assert (await write_charter(models, agent)).kind == "unusable"


async def test_a_charter_without_models_gets_no_call_of_any_kind(room, groq, models, agent):
    journal = room.agent(agent_id := await room.create_agent(PERSONA, "test"))
    charter = agent.charter.model_copy(update={"without": ("models",)})
    written = await journal.append("test", CharterWritten(charter=charter, author=HOUSE))
    await chartering.commission(journal, models)
    assert journal.state.seq == written.seq
    assert (await models.ask(ask(agent=agent_id))).kind == "not_enabled"
    assert (
        await models.evaluate(state(agent=agent_id, purpose="check"), QUESTIONS)
    ).kind == "not_enabled"
    assert groq.visits == []


async def test_a_story_left_out_is_unjudged_and_a_weak_publish_is_not_praised(
    groq, models, agent, clock
):
    answers = [
        {"label": "candidate 1", "reason": "Unconfirmed.", "verdict": "Hold", "score": 55},
        {"label": "candidate 2", "reason": "A must.", "verdict": "publish", "score": 0},
    ]
    groq.script.append(json.dumps({"answers": answers}))
    desk = [scored(story, clock.now()) for story in "abc"]
    rulings = (await judge_desk(models, agent, desk, [], clock.now(), "routine")).value
    assert rulings.keys() == {"a", "b"}
    assert (rulings["a"].verdict, rulings["a"].reason) == ("hold", "Unconfirmed.")
    assert "does not belong" in rulings["b"].reason


async def test_with_no_prose_the_houses_reason_agrees_with_the_verdict(
    room, serve, enable, agent, clock
):
    jev = serve("typesafe")
    await enable("typesafe")
    cases = [
        ("publish", 40, "It runs because"),
        ("spike", 40, "nobody on the record; only Sky had it"),
        ("hold", 40, "It may yet grow."),
        ("spike", 80, "Sky's report, with 1 outlet on it, does not belong"),
        ("hold", 80, "not yet enough to run"),
    ]
    jev.tamper = lambda a: [a[f"verdict_{n}"].update(choice=c[0]) for n, c in enumerate(cases, 1)]
    desk = [scored(str(n), clock.now(), score=case[1]) for n, case in enumerate(cases)]
    answer = await judge_desk(Models(room), agent, desk, [], clock.now(), "routine")
    for ruling, (verdict, _, said) in zip(answer.value.values(), cases, strict=True):
        assert (ruling.verdict, said in ruling.reason) == (verdict, True), ruling.reason


async def test_the_judge_sees_the_lead_report_first_and_what_it_follows(groq, models, agent, clock):
    story, now = scored("a", clock.now()).story, clock.now()
    lead = story.lead.model_copy(update={"title": "Second moon confirmed"})
    story = replace(story, lead=lead, past=Past(earlier=filed("A moon is found", now)))
    await judge_desk(models, agent, [Scored(story, 70)], [], now, "routine")
    shown = groq.requests[0]["messages"][1]["content"]
    assert '"candidate 1">\nSecond moon confirmed\n' in shown
    assert "follow-up, with a new development, to: A moon is found" in shown


async def test_the_fullest_desk_sees_recent_headlines_and_stays_cheap(groq, models, agent, clock):
    now = clock.now()
    agent.wire.filed += [filed(f"Old {n} " * 30, now) for n in range(30)]
    desk = [scored(story, now, "Long headline " * 30, "Long lede. " * 90) for story in "abcdef"]
    answer = await judge_desk(models, agent, desk, [], now, "routine")
    assert set(answer.value) == set("abcdef")
    assert "Old 29" in groq.requests[0]["messages"][1]["content"]
    schema = groq.requests[0]["response_format"]["json_schema"]["schema"]
    assert schema["$defs"]["Row"]["properties"]["reason"]["maxLength"] == 200
    assert schema["$defs"]["Row"]["properties"]["label"]["enum"][-1] == "candidate 6"
    assert groq.billed < 2000


@pytest.mark.parametrize(
    ("verdict", "given", "scores"),
    [
        ("publish", (85, 3), (85, 3)),
        ("publish", ("8.5", "3"), (85, 30)),
        ("publish", (0.85, 0.3), (85, 30)),
        ("spike", (8, 3), (8, 3)),
    ],
)
async def test_a_judge_may_mark_out_of_ten_or_one(
    groq, models, agent, clock, verdict, given, scores
):
    answers = [
        {"label": "Candidate_1", "reason": "Big.", "verdict": verdict, "score": given[0]},
        {"label": "#2", "reason": "Small.", "verdict": "**Spike**", "score": given[1]},
    ]
    groq.script.append(json.dumps({"answers": answers}))
    desk = [scored(story, clock.now()) for story in "ab"]
    rulings = (await judge_desk(models, agent, desk, [], clock.now(), "routine")).value
    assert (rulings["a"].score, rulings["b"].score) == scores


@pytest.mark.parametrize(
    ("domain", "language"), [("Brazilian football", "English"), ("Futebol", "Portuguese")]
)
async def test_a_wire_keeps_the_language_that_its_domain_is_written_in(
    groq, models, domain, language
):
    persona = Persona(name="Tern", domain=domain)
    proposal = {"voice": "Dry.", "beats": ["All"], "positions": ["A view."], "novelty": 62.5}
    groq.script.append(json.dumps(proposal | {"language": "Portuguese"}))
    agent = Agent(id="one", persona=persona, charter=house_charter(persona))
    assert (await write_charter(models, agent)).value.language == language


async def test_a_verdict_that_only_repeats_the_headline_is_no_verdict(groq, models, agent, clock):
    desk = [scored("a", clock.now()), scored("b", clock.now(), title="Comet breaks up")]
    parrot = {"label": "candidate 1", "verdict": "spike", "score": 100}
    parrot["reason"] = "Telescope finds a moon."
    sound = {"label": "candidate 2", "verdict": "hold", "score": 40, "reason": "One outlet has it."}
    groq.script += [json.dumps({"answers": answers}) for answers in ([parrot, sound], [parrot])]
    assert list((await judge_desk(models, agent, desk, (), clock.now(), "first")).value) == ["b"]
    assert (await judge_desk(models, agent, desk[:1], (), clock.now(), "first")).kind == "unusable"
