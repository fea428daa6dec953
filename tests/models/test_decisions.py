import threading
from datetime import timedelta

import pytest

from shared.models.asking import Piece
from shared.models.questions import Boolean, Finding
from shared.models.router import Models
from tests.models.asks import QUESTIONS, YES, ask, row, rows, state
from tests.standins.groq import FAST
from tests.standins.server import KEY, Refused
from tests.standins.systemone import SystemOne

BREACHES = {
    "not to the questions": lambda a: a.pop("promo_2"),
    "were asked": lambda a: a.update(other=a["promo_1"]),
    "wrong type": lambda a: a.update(verdict_1=a["promo_1"]),
    "not one of the options": lambda a: a["verdict_1"].update(choice="hold"),
    "off the scale": lambda a: a["value_1"].update(score=2.1),
    "greater than or equal to 0": lambda a: a["value_1"].update(score=-1),
    "other outcomes": lambda a: a["verdict_2"]["probabilities"].pop("spike"),
    "another scale": lambda a: a["value_2"]["legend"].pop("0"),
    "do not sum to 1": lambda a: a["value_1"]["probabilities"].update({"0": 0.03}),
    "confidence": lambda a: a["verdict_1"].update(confidence=1.1),
    "less than or equal to 1": lambda a: a["promo_1"].update(noul=1.5),
    "valid number": lambda a: a["promo_1"].update(noul=True),
}


async def test_every_system_one_preset_answers_in_one_call_before_any_chat_model(
    room, groq, serve, enable
):
    await enable("groq")
    for preset, model in {
        "typesafe": "jev-latest",
        "typesafe_gateway": "typesafe-ai/jev",
        "systemone": "typesafe-ai/jev",
    }.items():
        jev = serve(preset)
        jev.tamper = lambda answers: answers["value_1"]["probabilities"].update({"0": 0.02})
        await enable(preset)
        answer = await Models(room).evaluate(state(), QUESTIONS)
        await enable(preset, tiers=())
        assert answer.findings["story 2"] == Finding(
            {"verdict": "run"}, {"value": 1}, {"promo": 0.96}
        )
        (attempt,), (sent,) = answer.attempts, jev.requests
        assert (attempt.model, attempt.tokens, attempt.http_status) == (
            f"{preset}/{model}",
            352,
            200,
        )
        assert "Ten best dams" in sent["state"]["material"]
        assert "dams" not in str(sent["questions"])
    assert groq.visits == []


async def test_answers_that_break_the_contract_are_not_believed(room, serve, enable, clock):
    jev, models = serve("typesafe"), Models(room)
    await enable("typesafe")
    for named, jev.tamper in BREACHES.items():
        clock.moment += timedelta(hours=1)
        miss = await models.evaluate(state(), QUESTIONS)
        assert (miss.cause, named in miss.reason) == ("parse_error", True), miss.reason


async def test_each_fallback_has_its_type(room, serve, enable, clock, monkeypatch):
    jev, over = serve("systemone"), threading.Event()

    async def cause():
        clock.moment += timedelta(hours=1)
        miss = await Models(room).evaluate(state(), QUESTIONS)
        return miss.cause, [attempt.http_status for attempt in miss.attempts]

    assert await cause() == ("not_enabled", [])
    await enable("systemone")
    jev.script += [
        Refused(422, body={"detail": [{"loc": ["body"], "msg": "Field required"}]}),
        Refused(429, "Slow down"),
        Refused(200, body=b"<html>"),
        over.wait,
    ]
    assert await cause() == ("http_error", [422])
    assert await cause() == ("rationed", [429])
    assert await cause() == ("parse_error", [200])
    monkeypatch.setenv("NIGHTDESK_PROVIDERS__SYSTEMONE__TIMEOUT_SECONDS", "0.1")
    assert await cause() == ("timeout", [None])
    over.set()
    with SystemOne() as stopped:
        monkeypatch.setenv("SYSTEM_ONE_URL", stopped.url)
    monkeypatch.delenv("NIGHTDESK_PROVIDERS__SYSTEMONE__TIMEOUT_SECONDS")
    assert await cause() == ("network", [None])


async def test_a_preset_takes_its_other_keys_and_sends_nothing_with_none(
    room, serve, enable, monkeypatch
):
    jev = serve("typesafe_gateway")
    await enable("typesafe_gateway")
    monkeypatch.delenv("AI_GATEWAY_API_KEY")
    assert (await Models(room).evaluate(state(), QUESTIONS)).cause == "no_key"
    assert jev.visits == []
    monkeypatch.setenv("VERCEL_OIDC_TOKEN", KEY)
    monkeypatch.setenv("SYSTEM_ONE_API_KEY", "the last resort")
    assert (await Models(room).evaluate(state(), QUESTIONS)).findings


async def test_a_decision_falls_to_a_chat_model_and_then_to_the_house(room, groq, serve, enable):
    jev, house = serve("typesafe"), {"story 1": Finding({"verdict": "spike"})}
    await enable("groq")
    await enable("typesafe")
    models = Models(room)
    jev.script.append(Refused(503, "Down"))
    groq.script += [rows(row("story 1")), YES, *[Refused(500, "Down")] * 2]
    first = await models.evaluate(state(house=house), QUESTIONS)
    assert (first.by, [a.outcome for a in first.attempts]) == (f"groq/{FAST}", ["http_error", "ok"])
    assert (await models.ask(ask(purpose="judge"))).value.word == "yes"
    last = await models.evaluate(state(house=house), QUESTIONS)
    assert (last.by, last.findings, last.fallback.cause) == ("house", house, "http_error")
    assert len(jev.visits) == 1


async def test_a_subject_that_a_chat_model_garbles_or_answers_both_ways_is_unanswered(groq, models):
    subjects = tuple(Piece(f"story {n}", "News.") for n in range(1, 6))
    groq.script += [
        rows(
            row(1, "Spike", 80),
            row("story 2", value=900),
            row("story 3"),
            row("story 3", "spike"),
            row("story 4", "maybe"),
            row("story 9"),
        ),
        *[rows(row("story 9"))] * 2,
    ]
    answer = await models.evaluate(state(subjects=subjects), QUESTIONS)
    assert answer.findings == {
        "story 1": Finding({"verdict": "spike"}, {"value": 0.8}, {"promo": 0})
    }
    assert (await models.evaluate(state(), QUESTIONS)).cause == "parse_error"


async def test_a_callers_mistake_raises_and_is_no_fallback(groq, models):
    for wrong in ({}, {"reason": Boolean(instructions="?")}):
        with pytest.raises(ValueError, match="Questions"):
            await models.evaluate(state(), wrong)
    with pytest.raises(ValueError, match="Subjects"):
        await models.evaluate(state(subjects=(Piece("a", "x"), Piece("a", "y"))), QUESTIONS)
