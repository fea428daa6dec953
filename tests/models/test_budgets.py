import asyncio
from datetime import timedelta

import pytest

from shared.charter import Persona
from shared.events.lifecycle import AgentDeleted
from shared.events.models import BudgetReserved
from shared.models.asking import Answer
from shared.models.budget import budget_of
from shared.models.router import Models
from shared.models.usage import Usage, usage_by_agent
from shared.newsroom import connect
from tests.models.asks import LONG, YES, ask
from tests.standins.groq import FAST, QUALITY


async def test_judging_and_drafting_use_separate_models_and_settle_from_usage(room, groq, models):
    groq.script += [YES, YES]
    assert (await models.ask(ask(purpose="judge"))).model == f"groq/{FAST}"
    assert (await models.ask(ask(purpose="draft"))).model == f"groq/{QUALITY}"
    assert await usage_by_agent(room) == {"one": Usage(calls=2, tokens=groq.billed)}


async def test_a_full_minute_is_waited_out_unless_the_news_is_breaking(groq, models, clock):
    groq.script += [YES] * 4
    big = {"pieces": LONG, "context_tokens": 4000}
    for _ in range(2):
        await models.ask(ask(**big))
    waiting = await models.ask(ask(**big))
    assert waiting.retry_at == clock.now() + timedelta(minutes=1)
    assert (await models.ask(ask(**big, urgency="breaking"))).model == f"groq/{FAST}"
    clock.moment = waiting.retry_at
    assert (await models.ask(ask(**big))).model == f"groq/{QUALITY}"
    assert groq.statuses == [200] * 4


async def test_replicas_racing_for_a_budget_never_overrun_it(settings, clock, groq, models):
    groq.script += [YES] * 16
    async with connect(settings, clock) as elsewhere:
        replicas = [models, Models(elsewhere)]
        asked = await asyncio.gather(*(replicas[n % 2].ask(ask(agent=f"a{n}")) for n in range(16)))
    assert sum(isinstance(answer, Answer) for answer in asked) == 10
    assert groq.statuses == [200] * 10


async def test_a_reservation_never_settled_is_spent_for_a_day(room, groq, enable, clock):
    await enable(daily_tokens=5000)
    lost = BudgetReserved(
        call="lost",
        agent="two",
        born=clock.now(),
        model=f"groq/{FAST}",
        purpose="judge",
        tokens=4900,
    )
    await budget_of(room).append("judge", lost)
    refused = await Models(room).ask(ask())
    assert "5,000 tokens a day granted" in refused.reason
    assert refused.retry_at == clock.now() + timedelta(days=1)
    assert await usage_by_agent(room) == {"two": Usage(calls=1, tokens=4900)}
    clock.moment = refused.retry_at
    groq.script.append(YES)
    assert isinstance(await Models(room).ask(ask()), Answer)


async def test_one_agent_cannot_spend_the_share_of_another(room, groq, enable, monkeypatch):
    monkeypatch.setenv("NIGHTDESK_AGENT_DAILY_TOKENS", "800")
    await enable()
    models = Models(room)
    groq.script += [YES, YES]
    await models.ask(ask())
    assert "for one agent" in (await models.ask(ask())).reason
    assert isinstance(await models.ask(ask(agent="two")), Answer)


async def test_an_agent_makes_eight_calls_in_a_cycle(groq, models, clock):
    groq.script += [YES] * 9
    asked = [await models.ask(ask(purpose=("judge", "draft")[n % 2])) for n in range(9)]
    assert len(groq.requests) == 8
    assert asked[-1].retry_at == clock.now() + timedelta(minutes=15)


async def test_limits_are_learned_from_headers(groq, models):
    groq.limits["RPD"] = 1
    groq.script += [YES, YES]
    await models.ask(ask())
    assert (await models.ask(ask())).model == f"groq/{FAST}"
    assert groq.statuses == [200, 200]


@pytest.mark.parametrize("cap", ["grant", "agent"])
async def test_calls_racing_on_different_models_never_overrun_what_they_share(
    room, settings, clock, groq, enable, monkeypatch, cap
):
    await enable(daily_tokens=700 if cap == "grant" else 400_000)
    monkeypatch.setenv("NIGHTDESK_AGENT_DAILY_TOKENS", "700" if cap == "agent" else "40000")
    groq.script += [YES] * 2
    async with connect(settings, clock) as elsewhere:
        await asyncio.gather(Models(room).ask(ask(purpose="judge")), Models(elsewhere).ask(ask()))
    assert len(groq.requests) == 1


async def test_a_place_in_the_queue_survives_a_restart(
    room, settings, clock, groq, enable, monkeypatch
):
    monkeypatch.setenv("NIGHTDESK_PROVIDERS__GROQ__MODELS__FAST__LIMITS__REQUESTS_PER_MINUTE", "1")
    await enable(tiers=("fast",))
    groq.script += [YES] * 2
    patient = ask(agent="patient", waiting_since=clock.now() - timedelta(hours=2))
    await Models(room).ask(ask())
    clock.moment = (await Models(room).ask(patient)).retry_at
    async with connect(settings, clock) as restarted:
        assert "as others wait" in (await Models(restarted).ask(ask(agent="late"))).reason
        assert isinstance(await Models(restarted).ask(patient), Answer)


async def test_a_draft_in_hand_is_finished_on_the_next_model_and_not_thrown_away(groq, models):
    groq.script += [YES] * 3
    big = ask(pieces=LONG, context_tokens=4000, story="dam")
    assert [(await models.ask(big)).model for _ in range(3)][1:] == [
        f"groq/{QUALITY}",
        f"groq/{FAST}",
    ]


async def test_a_deleted_agents_share_goes_to_the_others(room, groq, enable, clock):
    await enable(daily_tokens=5000)
    groq.script += [YES] * 3
    models, big = Models(room), {"pieces": LONG, "context_tokens": 2600}
    elder = await room.create_agent(Persona(name="Tern", domain="Astronomy"), "test")
    await models.ask(ask(agent=elder))
    clock.moment += timedelta(days=2)
    assert "kept for older agents" in (await models.ask(ask(**big))).reason

    await room.agent(elder).append("test", AgentDeleted())
    clock.moment += timedelta(minutes=1)
    assert isinstance(await models.ask(ask(**big)), Answer)
