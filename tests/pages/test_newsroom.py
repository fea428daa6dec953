"""What the newsroom shows of an agent's decisions."""

from lxml import html

from services.gateway.spike import spike_of
from services.gateway.views import Views
from shared.events.editor import Selected, Spiked
from shared.events.models import BudgetReserved, ModelCalled, ModelsEnabled
from shared.models.budget import budget_of
from shared.models.providers import ModelSettings
from shared.models.routes import full_name
from shared.source_health import NOTICE, SourceHealth, SourcesHealth
from tests.gateway.given import CHARTER, agent_with
from tests.pages.given import VIEW, busy_wire, verdict


async def sections(client, agent):
    page = html.fromstring((await client.get(f"/newsroom/{agent}")).raise_for_status().text)
    return {
        one.get("id"): " ".join(" ".join(one.itertext()).split()) for one in page.iter("section")
    }


async def test_the_spike_shows_only_a_storys_latest_verdict(room, projector):
    agent = await agent_with(room, verdict(Spiked, "old"), verdict(Spiked, "redeemed"))
    again = (verdict(Spiked, "running", f"Take {n}.") for n in range(400))
    await room.agent(agent).append("test", *again, verdict(Selected, "redeemed"))
    await projector.round()
    views = Views(room.log, projector._store)
    pages = [await spike_of(views, agent, page, size=1) for page in (1, 2, 3)]
    assert [([(v.event.story, v.event.reason) for v in p.verdicts], p.more) for p in pages] == [
        ([("running", "Take 399.")], True),
        ([("old", "Only one outlet had it.")], False),
        ([], False),
    ]


async def test_the_newsroom_accounts_for_the_desk_the_funnel_and_a_reversal(
    room, projector, client
):
    agent = await busy_wire(room, title="Tugs strike")
    await projector.round()
    shown = await sections(client, agent)
    assert "2 stories in hand" in shown["the-desk"]
    assert "held to 12:00" in shown["the-desk"]
    assert "Stories screened 40" in shown["the-figures"]
    assert "Dispatches filed 3 2 Mar: 1 3 Mar: 1 4 Mar: 1" in shown["the-figures"]
    assert "A figure was not in the evidence." in shown["the-spike"]
    assert "no sources The Quay timed out. 0 screened in 4 cycles" in shown["the-wire-log"]
    remembered = shown["what-the-editor-remembers"]
    assert f"{VIEW} It had held: Tugs strike" in remembered
    assert "Taken 2 Mar Reaffirmed 3 Mar Reversed 4 Mar" in remembered


async def test_sources_and_tokens_show_and_secrets_do_not(room, projector, client, clock):
    feeds = {"feeds": ("https://quay.example/rss?key=hush",)}
    charter = CHARTER.model_copy(update={"charter": CHARTER.charter.model_copy(update=feeds)})
    agent, now = await agent_with(room, charter), clock.now()
    sources = (
        SourceHealth(name="The Quay", since=now, items=4),
        SourceHealth(name="Tide Tables", since=now, failures=2, fault="HTTP 500"),
    )
    await room.notices.post(NOTICE, SourcesHealth(at=now, sources=sources))
    model = next(iter(ModelSettings.load().providers["groq"].models.values()))
    grant = ModelsEnabled(provider="groq", tiers=model.tiers, daily_tokens=9000, by="me", why="")
    await room.operator.append("test", grant)
    for spender, tokens in ((agent, 1200), ("another", 500)):
        call = {"call": spender, "agent": spender, "purpose": "judge", "tokens": tokens}
        call["model"] = full_name("groq", model)
        result = ModelCalled(**call, latency_ms=1, outcome="denied", detail="Key hush is wrong")
        await budget_of(room).append("test", BudgetReserved(**call, born=now), result)
    await projector.round()
    figures = (await sections(client, agent))["the-figures"]
    for words in ("1 of 2", "Tide Tables HTTP 500", "1,200 of 40,000", "denied"):
        assert words in figures
    assert "hush" not in (await client.get(f"/newsroom/{agent}")).text
