"""Against a real gateway process, and a loopback relay that spoils its replies."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import httpx
import pytest

from nightdesk.commands.status import status
from nightdesk.commands.tick import tick
from nightdesk.commands.verify import verify
from nightdesk.premises import data_folder, hang_sign, occupy, sole_up
from services.gateway.serve import serve
from shared.charter import Persona
from shared.errors import NightdeskError
from shared.newsroom import connect
from shared.settings import Settings
from tests.gateway.given import agent_with, garble, published
from tests.standins.loopback import Loopback

TOKEN = "open-sesame"
GATEWAY = """
import threading, asyncio
from services.gateway.projector import Projector
from services.gateway.serve import serve
from shared.newsroom import connect
from shared.settings import Settings

async def project():
    async with connect(Settings.load()) as room:
        projector = Projector(room)
        while True:
            await projector.round()
            await asyncio.sleep(0.05)

threading.Thread(target=asyncio.run, args=[project()], daemon=True).start()
serve(Settings.load())
"""


def in_room(settings, work):
    async def run():
        async with connect(settings) as room:
            return await work(room)

    return asyncio.run(run())


@pytest.fixture(scope="module")
def wire(tmp_path_factory, pytestconfig):
    with occupy(Settings(data=tmp_path_factory.mktemp("data"))) as settings:
        agent = in_room(settings, lambda room: agent_with(room, published("a"), published("b")))
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        environment = {
            "PYTHONPATH": str(pytestconfig.rootpath),
            "NIGHTDESK_NATS_URL": settings.nats_url,
            "NIGHTDESK_REDIS_URL": settings.redis_url,
            "NIGHTDESK_PORT": str(port),
            "CRON_SECRET": TOKEN,
        }
        gateway = subprocess.Popen([sys.executable, "-c", GATEWAY], env=environment)
        try:
            with httpx.Client(base_url=f"http://127.0.0.1:{port}") as client:
                while gateway.poll() is None:
                    with suppress(httpx.ConnectError):
                        client.get("/api/health")
                        break
                    time.sleep(0.05)
                yield client, agent, settings
                gateway.terminate()
                assert gateway.wait(10) == 0, "SIGTERM, with a connection open, is a clean end"
        finally:
            gateway.kill()


@pytest.fixture
def spoiled(wire):
    """The URL of a relay that passes each reply through the function given."""

    def through(spoil):
        def relay(asked):
            sent = {"content": asked.body, "headers": {**asked.headers}}
            real = wire[0].request(asked.command, asked.path, **sent)
            reply = {"status": real.status_code, "headers": real.headers}
            reply["body"] = real.json() if real.content else {}
            spoil(reply)
            body = json.dumps(reply["body"]).encode() if real.content else b""
            return reply["status"], reply["headers"], body

        return relays.enter_context(Loopback(relay)).url

    with ExitStack() as relays:
        yield through


def posts(change):
    def spoil(reply):
        if isinstance(served := reply["body"].get("posts"), list) and served:
            change(served)

    return spoil


def restatus(old, new):
    return lambda reply: reply.update(status=new) if reply["status"] == old else None


def test_our_gateway_keeps_the_contract_and_no_probe_is_left(wire, spoiled, capsys, monkeypatch):
    client, agent, _ = wire
    monkeypatch.setenv("NIGHTDESK_OPERATOR_TOKEN", TOKEN)
    verify(spoiled(lambda reply: None), agent=agent)
    assert "ok    a deleted agent has no feed" in capsys.readouterr().out
    assert client.get("/api/health").json()["agents"] == 1


def test_verify_takes_the_start_of_an_id_and_with_the_token_a_name(wire, tmp_path, monkeypatch):
    url, agent, baseline = str(wire[0].base_url), wire[1], tmp_path / "seen.json"
    verify(url, agent=agent[:4].upper(), baseline=baseline)
    assert json.loads(baseline.read_bytes())["agentId"] == agent
    with pytest.raises(NightdeskError, match="Give the whole id"):
        verify(url, agent="marlow")
    monkeypatch.setenv("NIGHTDESK_OPERATOR_TOKEN", TOKEN)
    verify(url, agent="marlow", baseline=baseline)


def test_no_probe_is_made_with_a_token_that_could_not_delete_it(wire, capsys, monkeypatch):
    client, _, settings = wire
    head = in_room(settings, lambda room: room.log.head())
    monkeypatch.setenv("NIGHTDESK_OPERATOR_TOKEN", "wrong")
    verify(str(client.base_url))
    assert "did not accept the token" in capsys.readouterr().out
    assert in_room(settings, lambda room: room.log.head()) == head


@pytest.mark.parametrize(
    ("url", "asked", "sent"),
    [
        ("https://wire.example", False, False),
        ("http://127.0.0.1@wire.example", False, False),
        ("http://localhost.wire.example", False, False),
        ("https://wire.example", True, True),
        ("http://localhost:8000", False, True),
        ("http://[::1]:8000", False, True),
    ],
)
def test_verify_sends_the_token_off_this_machine_only_when_asked(monkeypatch, url, asked, sent):
    heard = []

    def answer_unsent(_transport, request):
        heard.append(request.headers.get("authorization", ""))
        return httpx.Response(404, stream=httpx.ByteStream(b""))

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", answer_unsent)
    monkeypatch.setenv("CRON_SECRET", TOKEN)
    with pytest.raises(NightdeskError, match="checks failed"):
        verify(url, send_token=asked)
    assert (f"Bearer {TOKEN}" in heard) == sent


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (restatus(400, 422), "status 422, not 400"),
        (restatus(401, 200), "tick needs the token: status 200"),
        (lambda reply: reply["headers"].pop("cache-control"), "lacks no-store"),
        (lambda reply: reply["headers"].pop("access-control-allow-origin", 0), "any origin"),
        (lambda reply: reply["body"].pop("db", 0), "db: Field required"),
        (posts(lambda p: p[0].update({"\x1b[2J": 1})), "Extra inputs"),
        (posts(lambda p: p[0].update(createdAt="2026-03-02T09:00:00Z")), "createdAt"),
        (posts(lambda p: p[0].update(createdAt="2001-03-02T09:00:00.000Z")), "newest first"),
        (posts(lambda p: p[0].update(sources=["ftp://harbour.example/"])), "sources"),
        (posts(lambda p: p[0].update(id="a")), "one id"),
        (posts(list.pop), "2 were filed, and it has 1"),
    ],
)
def test_verify_fails_a_server_that_breaks_the_contract(wire, spoiled, capsys, spoil, said):
    with pytest.raises(NightdeskError, match="checks failed"):
        verify(spoiled(spoil), agent=wire[1])
    out = capsys.readouterr().out
    assert any(line.startswith("FAIL") and said in line for line in out.splitlines())
    assert "\x1b" not in out


def test_a_baseline_catches_a_changed_post_and_survives_it(wire, spoiled, capsys, tmp_path):
    baseline = tmp_path / "seen.json"
    verify(str(wire[0].base_url), agent=wire[1], baseline=baseline)
    saved = baseline.read_bytes()
    with pytest.raises(NightdeskError):
        verify(spoiled(posts(lambda p: p[0].update(text="Other."))), baseline=baseline)
    assert "post b has changed" in capsys.readouterr().out
    assert baseline.read_bytes() == saved


@pytest.mark.parametrize("text", ['{"mine": 1}', ""])
def test_a_file_that_is_no_baseline_is_left_alone(wire, tmp_path, text):
    (notes := tmp_path / "notes.json").write_text(text)
    with pytest.raises(NightdeskError, match="is not a baseline"):
        verify(str(wire[0].base_url), agent=wire[1], baseline=notes)
    assert notes.read_text() == text


def test_a_tick_says_who_ran_it(wire, monkeypatch):
    client, agent, settings = wire
    tick(data=settings.data)
    assert in_room(settings, lambda room: room.agent(agent).read()).requested == "manual"
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("CRON_SECRET", TOKEN)
    tick(str(client.base_url))
    assert in_room(settings, lambda room: room.agent(agent).read()).requested == "actions"


def test_an_uptime_monitor_may_ask_with_head(wire):
    for path in ("/api/health", f"/api/agent/feed?agentId={wire[1]}"):
        reply = wire[0].head(path)
        assert (reply.status_code, reply.content) == (200, b"")


def test_a_second_gateway_does_not_share_the_port(wire):
    with pytest.raises(NightdeskError, match="Cannot listen"):
        serve(wire[2].model_copy(update={"port": wire[0].base_url.port}))


async def test_status_prints_a_persona_as_text_and_names_an_unreadable_log(room, capsys):
    await agent_with(room, persona=Persona(name="[red]M\x1b[2J\nx", domain="\u202eH"))
    await garble(room, await agent_with(room))
    await status(data=room.settings.data)
    out = capsys.readouterr().out
    assert "[red]M\ufffd[2J x, on \ufffdH\n" in out
    assert "not written its charter" in out
    assert "is unreadable" in out


async def test_status_on_an_empty_default_folder_points_to_a_running_wire(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    demo = Settings(archive=tmp_path / "news", port=8123)
    with sole_up(data_folder(demo)):
        hang_sign(demo)
        await status()
    assert f"on port 8123, add --data {data_folder(demo)}\n" in capsys.readouterr().err
