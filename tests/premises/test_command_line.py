import asyncio
import os
import subprocess
from contextlib import aclosing
from pathlib import Path

import pytest

from nightdesk.cli import app
from nightdesk.commands.tick import tick
from services.gateway.store import Mark, Store
from shared.errors import NightdeskError
from tests.gateway.given import agent_with
from tests.premises.wire import COMMAND, DEMO, eventually


def refusal(*words):
    with pytest.raises(NightdeskError) as raised:
        app([*map(str, words)], exit_on_error=False)
    return str(raised.value)


@pytest.mark.parametrize(
    "words", ["status", "tick", "models disable groq", "deliver disable team", "audit export"]
)
def test_a_mistyped_folder_does_not_pass_for_an_empty_wire(tmp_path, monkeypatch, words):
    for folder in (tmp_path / "typo", tmp_path, "~nobody-at-all/wire"):
        assert refusal(*words.split(), "--data", folder).endswith("Check --data.")
    monkeypatch.setenv("NIGHTDESK_DATA", str(tmp_path / "typo"))
    assert refusal(*words.split()).endswith("Check NIGHTDESK_DATA.")
    assert not any(tmp_path.iterdir())


def test_a_record_in_a_new_folder_says_that_it_starts_a_wire(tmp_path, capsys):
    app(["sources", "remove", "gdelt", "--data", str(tmp_path)], result_action="return_value")
    assert "so this starts one" in capsys.readouterr().err


def test_a_backtest_that_is_told_to_stop_leaves_nothing_behind(tmp_path):
    words, scratch = ["backtest", DEMO, "--domain", "Ports"], {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([*COMMAND, *words], env=os.environ | scratch) as backtest:
        eventually(lambda: any(tmp_path.glob("*/jetstream")))
        backtest.terminate()
    assert (backtest.returncode, list(tmp_path.glob("nightdesk-*"))) == (143, [])


def test_a_grant_meant_for_a_folder_does_not_land_on_the_servers_named(tmp_path, monkeypatch):
    (tmp_path / "jetstream").mkdir()
    monkeypatch.setenv("NIGHTDESK_NATS_URL", "nats://127.0.0.1:1")
    assert "names another wire" in refusal("models", "enable", "groq", "--data", tmp_path)


@pytest.mark.parametrize(
    ("words", "blamed"),
    [
        ("agent create --name \u200b --domain Ports", "--name: Nothing in it is visible"),
        (f"agent create --name Tern --domain {'p' * 301}", "--domain: "),
        ("agent recall Tern ports --limit 0", "--limit: "),
    ],
    ids=["name", "domain", "limit"],
)
def test_a_bad_flag_is_named_as_it_was_typed(words, blamed):
    assert blamed in refusal(*words.split())


def test_a_closed_pipe_ends_a_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    ended = subprocess.run([*COMMAND, "read", DEMO], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_a_message_and_not_a_traceback():
    with Path("/dev/full").open("wb") as full:
        ended = subprocess.run([*COMMAND, "read", DEMO], stdout=full, stderr=subprocess.PIPE)
    (said,) = ended.stderr.decode().splitlines()
    assert (ended.returncode, said.endswith("No space left on device")) == (1, True)


async def test_a_warning_never_lands_among_the_results(room, projector, settings):
    await agent_with(room)
    await projector.round()
    async with aclosing(Store(settings)) as store:
        live = await store.live()
        await store.write(live, [], await store.checkpoint(live), Mark(1, "of another log"))
    words = [*COMMAND, "audit", "verify", "--data", settings.data]
    ended = await asyncio.to_thread(subprocess.run, words, capture_output=True, text=True)
    assert (ended.stdout[:8], "another log" in ended.stderr) == ("Verified", True)


def test_a_tick_does_not_wait_for_a_wire_that_is_not_running(settings):
    with pytest.raises(NightdeskError, match="Discovery is not running"):
        tick(wait=True, data=settings.data)
