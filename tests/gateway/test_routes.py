import asyncio
import uuid
from datetime import timedelta

from nats.js.errors import ServiceUnavailableError

from nightdesk.commands.status import status
from services.gateway.refusals import refusal_for
from shared.charter import Persona
from shared.clock import WallClock
from shared.events.lifecycle import AgentPaused, AgentResumed
from shared.events.models import ModelCalled, ModelsEnabled
from shared.models.budget import budget_of
from shared.models.providers import ModelSettings
from shared.source_health import NOTICE, SourceHealth, SourcesHealth
from tests.gateway.given import (
    CHARTER,
    add,
    agent_with,
    cycle,
    feed,
    fully_staffed,
    garble,
    published,
    spiked,
)

BEARER = {"authorization": "Bearer open-sesame"}
GOOD = b'{"persona": {"name": "Marlow", "domain": "Harbours"}'


async def test_malformed_inits_get_the_contracts_error_and_make_nobody(room, client):
    async def endless():
        for _ in range(40):
            yield b" " * 65536

    for body, code in [
        (b"", "invalid_json"),
        (b"\xff\xfe{", "invalid_json"),
        (GOOD + b',"x":' + b"[" * 100_000 + b"]" * 100_000 + b"}", "invalid_json"),
        (GOOD + b',"x":"' + b"x" * 2_000_000 + b'"}', "invalid_json"),
        (endless(), "invalid_json"),
        (b'{"persona": {"name": "\\ud800", "domain": "a"}}', "invalid_json"),
        (b"null", "invalid_persona"),
        (b"[]", "invalid_persona"),
        (b'{"persona": {"name": "\\u200b\\ufeff", "domain": "a"}}', "invalid_persona"),
        (b'{"persona": {"name": true, "domain": "a"}}', "invalid_persona"),
    ]:
        reply = await client.post("/api/agent/init", content=body)
        assert (reply.status_code, reply.json()["error"]) == (400, code)
    assert await room.agent_ids() == []


async def test_init_takes_a_byte_order_mark_and_trims_before_it_measures(room, client):
    body = '\ufeff{"persona": {"name": " %s ", "domain": "Harbours"}}' % ("港" * 300)
    reply = await client.post("/api/agent/init", content=body.encode())
    assert (await room.agent(reply.json()["agentId"]).read()).persona.name == "港" * 300


async def test_an_id_is_never_taken_for_a_subject(room, client):
    agent = await agent_with(room)
    for odd in ("*", ">", f"{agent}.x", "\0", "é" * 5000):
        assert (await feed(client, odd)).json()["error"] == "unknown_agent"
    assert (await client.get("/api/agent/feed?agentId=%ff%")).status_code == 404
    assert (await client.get("/api/internal/agent/*")).status_code == 404


async def test_only_the_token_opens_the_operators_routes(client, replica):
    for given in (b"", b"Bearer ", b"Bearer open", b"Basic open-sesame", b"Bearer \xff"):
        reply = await client.post("/api/agent/tick", headers={b"authorization": given})
        assert (reply.status_code, reply.json()["error"]) == (401, "unauthorized")
    for unset in (None, " "):
        tokenless = await replica(operator_token=unset)
        reply = await tokenless.post("/api/agent/tick", headers={"authorization": "Bearer "})
        assert reply.status_code == 401


async def test_a_tick_asks_each_working_agent_once(room, client):
    working, paused = await agent_with(room), await agent_with(room, AgentPaused())
    await garble(room, await agent_with(room))
    for _ in range(2):
        reply = await client.post("/api/agent/tick", headers=BEARER)
        assert (reply.status_code, reply.json()) == (202, {"accepted": True, "trigger": "http"})
    asked = await room.agent(working).read()
    assert (asked.requested, asked.seq) == ("http", 2)
    assert (await room.agent(paused).read()).requested is None
    assert (await client.post("/api/agent/tick?trigger=clock", headers=BEARER)).status_code == 400


async def test_a_tick_that_waits_reports_the_cycle_it_asked_for(room, client):
    agent = await agent_with(room, cycle(why="An earlier one."))
    tick = asyncio.create_task(client.post("/api/agent/tick?wait=1", headers=BEARER))
    async with asyncio.timeout(5):
        while not (await room.agent(agent).read()).requested:
            pass
    await add(room, agent, cycle("http", "found", "Two were new.", found=2))
    reply = (await tick).json()
    assert list(reply) == ["durationMs", "agentsConsidered", "llmCalls", "summaries"]
    assert [(s["why"], s["found"]) for s in reply["summaries"]] == [("Two were new.", 2)]


async def test_the_record_and_then_the_deletion_count_what_was_done(room, projector, client):
    runs = [cycle(cycles=4) for _ in range(41)]
    agent = await agent_with(room, CHARTER, spiked("x"), published("one"), *runs)
    await add(room, agent, AgentPaused(), AgentResumed())
    await projector.round()
    path = f"/api/internal/agent/{agent}"
    record, at = (await client.get(path)).json(), "2026-03-02T09:00:00.000Z"
    assert record["agent"]["charter"]["cadence"] == {"postsPerDay": 3, "gapMinutes": 120}
    assert (record["agent"]["status"], len(record["runs"])) == ("active", 40)
    assert record["dispatches"] == (await feed(client, agent)).json()["posts"]
    stats = {"published": 1, "spiked": 1, "ticks": 164, "lastPostAt": at, "lastTickAt": at}
    assert record["stats"] == stats
    counts = {"posts": 1, "rejections": 1, "runs": 41}
    deleted = await client.delete(path, headers=BEARER)
    assert deleted.json() == {"deleted": True, "agentId": agent, **counts}
    assert (await feed(client, agent)).status_code == 404
    await projector.round()
    assert (await client.get(path)).status_code == 404
    assert (await client.delete(path, headers=BEARER)).status_code == 404
    assert (await client.get("/api/health")).json()["agents"] == 0


async def test_health_names_a_silent_agent_with_the_cause(room, projector, client, clock):
    await agent_with(room, AgentPaused())
    await agent_with(room, published("one"))
    await fully_staffed(room)
    silent = await agent_with(room, CHARTER, cycle("actions", "no_sources", "All three refused."))
    clock.moment += timedelta(minutes=20)
    await projector.round()
    health = (await client.get("/api/health")).json()
    assert (health["ok"], health["db"], health["agents"], health["posts"]) == (False, "up", 3, 1)
    assert [name for name, at in health["lastRunByTrigger"].items() if at] == ["actions"]
    [named] = health["silent"]["agents"]
    assert named["agentId"] == silent
    assert "All three refused" in named["cause"]


async def test_health_names_a_failing_source_and_one_with_nothing_new(room, client, clock):
    now = clock.now()
    failing = SourceHealth(name="Tide", since=now, failures=3, fault="It answered 500.")
    stale = SourceHealth(name="Buoy", since=now - timedelta(days=9), answered_at=now)
    await fully_staffed(room)
    for down, ok in ((None, True), ("No source is answering.", False)):
        await room.notices.post(NOTICE, SourcesHealth(at=now, sources=(failing, stale), down=down))
        health = (await client.get("/api/health")).json()
        assert (health["ok"], health["sources"]["down"], health["models"]) == (ok, down, [])
    shown = [(s["name"], s["state"], s["fault"]) for s in health["sources"]["each"]]
    assert shown == [("Tide", "failing", "It answered 500."), ("Buoy", "stale", "")]


async def test_health_answers_when_redis_or_the_projector_does_not(room, replica, dead_redis):
    await agent_with(room)
    stalled = (await (await replica()).get("/api/health")).json()
    assert (stalled["ok"], stalled["db"], stalled["parts"]["projector"]) == (False, "up", "behind")
    reply = await (await replica(redis_url=dead_redis)).get("/api/health")
    assert (reply.status_code, reply.json()["ok"], reply.json()["db"]) == (200, False, "down")


async def test_markup_shows_as_text_on_every_page(room, projector, client):
    persona, markup = Persona(name="<b>M</b>", domain="<b>H</b>"), "<b>T</b>"
    agent = await agent_with(room, CHARTER, spiked(markup), published("p", markup), persona=persona)
    await projector.round()
    for path in ("/", f"/wire/{agent}", f"/newsroom/{agent}"):
        page = (await client.get(path)).text
        assert "&lt;b&gt;T" in page
        assert "<b>" not in page
    lost = await client.get(f"/wire/{uuid.uuid4()}")
    assert (lost.status_code, lost.headers["content-type"]) == (404, "text/html; charset=utf-8")


async def test_health_and_status_name_a_retired_model(room, client, clock, capsys):
    clock.moment = WallClock().now()  # the command reads the real time
    model = next(iter(ModelSettings.load().providers["groq"].models.values()))
    grant = ModelsEnabled(provider="groq", tiers=model.tiers, daily_tokens=9000, by="me", why="")
    await room.operator.append("test", grant)
    call = {"call": "c", "agent": "a", "purpose": "judge", "tokens": 0}
    retired = ModelCalled(**call, model=f"groq/{model.name}", latency_ms=1, outcome="retired")
    await budget_of(room).append("test", retired)
    models = (await client.get("/api/health")).json()["models"]
    [troubled] = [one for one in models if one["trouble"]]
    await status(data=room.settings.data)
    assert f"groq/{model.name}: {troubled['trouble']}" in capsys.readouterr().out


def test_a_log_that_cannot_store_is_not_said_to_be_away():
    refusal = refusal_for(ServiceUnavailableError(code=503, err_code=10077))
    assert (refusal.status, "disk may be full" in refusal.message) == (503, True)
