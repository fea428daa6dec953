import asyncio
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from email.utils import format_datetime

import httpx
import pytest

from nightdesk.commands.doctor import doctor
from nightdesk.examination.configuration import of_settings
from nightdesk.examination.workings import as_an_evaluator
from shared.clock import WallClock
from shared.errors import NightdeskError
from shared.events.models import ModelsEnabled
from shared.log import STREAM
from shared.models.router import Models
from shared.source_health import NOTICE, SourceHealth, SourcesHealth
from tests.gateway.given import agent_with, fully_staffed, garble
from tests.models.asks import ask
from tests.standins.loopback import Loopback

FEED = f"""<rss version="2.0"><channel><title>Tide</title><item><title>The harbour reopens</title>
<link>https://harbour.example/1</link><pubDate>{format_datetime(datetime.now(UTC))}</pubDate>
</item></channel></rss>"""


@pytest.fixture
def publisher(monkeypatch):
    with Loopback(lambda asked: (200 if asked.path == "/feed" else 404, {}, FEED.encode())) as site:
        monkeypatch.setenv("NIGHTDESK_FEEDS", f"{site.url}/feed")
        yield site.url


@contextmanager
def failing(capsys, *words):
    with pytest.raises(NightdeskError, match="mending"):
        yield
    failures = [line for line in capsys.readouterr().out.splitlines() if line.startswith("FAIL")]
    assert len(failures) == len(words)
    assert all(word in line for word, line in zip(words, failures, strict=True))


def test_a_sound_wire_passes_and_each_fault_is_named(settings, publisher, monkeypatch, capsys):
    doctor(data=settings.data)
    assert "1 ok; 1 items" in capsys.readouterr().out
    monkeypatch.setenv("NIGHTDESK_FEEDS", f"{publisher}/gone")
    monkeypatch.setenv("NIGHTDESK_INIT", "token")
    monkeypatch.setenv("NIGHTDESK_EMBEDDING_MODEL", str(settings.data))
    monkeypatch.setenv("NIGHTDESK_NATS_URL", settings.nats_url)
    monkeypatch.setenv("NIGHTDESK_REDIS_URL", f"unix://{settings.data}/none")
    with failing(capsys, "OPERATOR_TOKEN", "tokenizer.json", "Redis", "1 failing"):
        doctor()


def test_a_setting_that_a_service_would_refuse_or_ignore_is_named(monkeypatch):
    monkeypatch.setenv("NIGHTDESK_ENTAILMENT", "off")
    monkeypatch.setenv("NIGHTDESK_OPERATER_TOKEN", "secret")
    monkeypatch.setenv("NIGHTDESK_DELIVER_TEAM", "json://127.0.0.1")
    refused, ignored = of_settings()
    assert (refused.grade, "NIGHTDESK_ENTAILMENT" in refused.said) == ("FAIL", True)
    assert ignored.said.endswith("OPERATER_TOKEN. Did you mean NIGHTDESK_OPERATOR_TOKEN?")


async def test_a_log_that_forgets_and_a_missing_service_fail_it(room, publisher, capsys):
    jetstream = room.nats.jetstream()
    config = (await jetstream.stream_info(STREAM)).config
    await jetstream.update_stream(config.evolve(max_msgs=1000))
    await fully_staffed(room)
    await (await jetstream.key_value("nightdesk_notices")).delete("duty.writer")
    with failing(capsys, "lose its oldest", "never run"):
        await asyncio.to_thread(doctor, data=room.settings.data)


async def test_a_model_in_trouble_is_one_fault_and_not_two(
    room, projector, publisher, groq, capsys
):
    await fully_staffed(room)
    terms = {"tiers": ("fast",), "daily_tokens": 9000, "by": "test", "why": ""}
    await room.operator.append("test", ModelsEnabled(provider="groq", **terms))
    groq.models.clear()
    room = replace(room, clock=WallClock(), _journals={})
    await Models(room).ask(ask())
    await projector.round()
    with failing(capsys, "gpt-oss-20b"):
        await asyncio.to_thread(doctor, data=room.settings.data)


async def test_an_unreadable_message_comes_with_what_to_do(room, projector, publisher, capsys):
    await fully_staffed(room)
    await garble(room, await agent_with(room))
    await projector.round()
    await asyncio.to_thread(doctor, data=room.settings.data)
    assert "`nightdesk audit import` an export from before" in capsys.readouterr().out


async def faults_seen_from_outside(client):
    loop = asyncio.get_running_loop()

    def forward(request):
        request.headers["accept-encoding"] = "identity"
        reply = asyncio.run_coroutine_threadsafe(client.send(request), loop).result()
        return httpx.Response(reply.status_code, headers=reply.headers, content=reply.content)

    outside = httpx.Client(base_url="http://wire", transport=httpx.MockTransport(forward))
    findings = await asyncio.to_thread(as_an_evaluator, outside)
    return [finding.subject for finding in findings if finding.grade == "FAIL"]


async def test_an_evaluator_needs_live_news_and_an_open_door(room, replica, projector, clock):
    await fully_staffed(room)
    client = await replica(most_agents=1)
    assert await faults_seen_from_outside(client) == ["sources"]
    tide = SourceHealth(name="Tide", since=clock.now())
    await room.notices.post(NOTICE, SourcesHealth(at=clock.now(), sources=(tide,)))
    assert await faults_seen_from_outside(client) == []
    assert await faults_seen_from_outside(await replica(init="token")) == ["init"]
    assert await room.agent_ids() == []
    await agent_with(room)
    await room.require_origin("archive")
    await projector.round()
    assert await faults_seen_from_outside(client) == ["news", "init"]


def test_a_server_that_is_not_a_wire_is_named(publisher):
    with pytest.raises(NightdeskError, match="answered 404, and not with Nightdesk's health"):
        doctor(publisher)
