import json
import os
import signal
import socket
import subprocess
import sys
from datetime import datetime, timedelta
from itertools import pairwise

import pytest
from redis import Redis

from nightdesk.opening import agent_for, archive_clock, persona_of
from nightdesk.servers.addresses import Addresses
from services.discovery.archive import span
from shared.charter import Persona
from shared.clock import ArchiveClock
from shared.errors import NightdeskError
from shared.events.lifecycle import AgentDeleted
from tests.premises.wire import COMMAND, DEMO, eventually, gone, up


def demo_clock(speed):
    start = span(DEMO)[0] + timedelta(days=1)
    return ArchiveClock(start=start, speed=speed).model_dump_json(exclude={"anchor"})


def refusal(*flags, **variables):
    ended = subprocess.run(
        [*COMMAND, *flags], env=os.environ | variables, capture_output=True, text=True, timeout=60
    )
    assert ended.returncode == 1
    assert "Traceback" not in ended.stderr
    return ended.stderr


def test_a_killed_wire_loses_nothing_and_repeats_nothing(tmp_path):
    data, clock = tmp_path / "data", demo_clock(speed=3600)
    with up(data, "--archive", DEMO, NIGHTDESK_CLOCK=clock) as first:
        before, children = first.posts(at_least=1), first.children()
        first.child("nats-server").kill()
        first.process.kill()
    with up(data, "--archive", DEMO, port=first.link.port, NIGHTDESK_CLOCK=clock) as second:
        assert second.link == first.link
        assert all(map(gone, children))
        assert second.posts()[-len(before) :] == before
        after = second.posts(at_least=len(before) + 2)
    assert after[-len(before) :] == before
    assert len({post["sources"][0] for post in after}) == len(after)
    times = [datetime.fromisoformat(post["createdAt"]) for post in after]
    assert all(later - earlier >= timedelta(minutes=90) for later, earlier in pairwise(times))


def test_the_feed_is_the_same_bytes_after_a_redis_wipe_or_any_child_s_death(tmp_path):
    data = tmp_path / "data"
    with up(data, "--archive", DEMO, NIGHTDESK_CLOCK=demo_clock(speed=10)) as wire:
        wire.posts(at_least=1)
        before = eventually(wire.feed).content
        with Redis.from_url(Addresses.read(data / "run").redis_url) as redis:
            redis.flushall()
            assert eventually(wire.feed).content == before
            eventually(redis.dbsize)
        # The gateway comes last: with its memory gone, the bytes can only be the rebuilt ones.
        for name in ("redis-server", "nats-server", "servers.keeper", "launch.gateway_process"):
            victim = wire.child(name)
            victim.kill()
            eventually(lambda victim=victim: gone(victim))
            eventually(lambda: sum(not gone(child) for child in wire.children()) == 4)
            assert eventually(wire.feed).content == before, name


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_no_child(tmp_path, sent):
    with up(tmp_path / "data", "--archive", DEMO) as wire:
        children = wire.children()
        os.killpg(wire.process.pid, sent)
        assert wire.process.wait(30) == 0
        assert len(children) == 4
        assert all(map(gone, children))
        assert "Traceback" not in wire.said()


DEAF = """
import asyncio, contextlib, signal
from nightdesk.launch.running import until_stopped

async def deaf_once():
    with contextlib.suppress(asyncio.CancelledError):
        signal.raise_signal(signal.SIGTERM)
        await asyncio.Event().wait()
    await asyncio.Event().wait()

async def work():
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(deaf_once())

until_stopped(work, 0)
"""


def test_a_task_that_swallows_its_cancellation_cannot_hold_up_the_end():
    assert subprocess.run([sys.executable, "-c", DEAF], timeout=20).returncode == 0


def test_a_folder_has_one_up_and_one_kind_of_news(tmp_path):
    data, live = tmp_path / "data", {"NIGHTDESK_DEFAULT_SOURCES": "false"}
    with up(data, "--archive", DEMO, NIGHTDESK_LOG_FORMAT="json") as wire:
        said = refusal("up", "--data", data, "--archive", DEMO)
        assert f"already running for {data}, on port {wire.link.port}" in said
    assert {"event", "level"} <= set.intersection(
        *(set(json.loads(line)) for line in wire.said().splitlines())
    )
    assert "made from an archive" in refusal("up", "--data", data, "--port", "0", **live)


def test_with_no_source_in_reach_it_offers_the_demo_each_time(tmp_path):
    for _ in range(2):
        with up(tmp_path / "data") as wire:
            eventually(lambda wire=wire: "make demo" in wire.said())


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        said = refusal("up", "--data", tmp_path, "--archive", DEMO, "--port", port)
    assert f"Port {port} is in use" in said


def test_a_bad_setting_is_named(tmp_path):
    said = refusal("up", "--data", tmp_path, "--archive", DEMO, NIGHTDESK_PORT="eighty")
    assert "NIGHTDESK_PORT" in said


@pytest.mark.parametrize(("name", "cause"), [(None, "together"), ("  ", "name: ")])
def test_half_a_persona_is_refused(name, cause):
    with pytest.raises(NightdeskError, match=cause):
        persona_of(name, "Tides")


def test_an_archive_s_clock_starts_a_day_in_and_never_turns_back(clock):
    first, day = clock.now(), timedelta(days=1)
    early = ArchiveClock(start=first, speed=60)
    assert archive_clock(first, None, None).start == first + day
    assert archive_clock(first, first + 3 * day, None).start == first + 3 * day
    assert archive_clock(first, None, early) == early
    resumed = archive_clock(first, first + 3 * day, early)
    assert (resumed.start, resumed.speed) == (first + 3 * day, 60)


async def test_an_agent_is_created_only_if_it_is_new_or_was_deleted(room):
    ada = Persona(name="Ada", domain="Tides")
    first = await agent_for(room, ada)
    assert await agent_for(room, ada) == first
    assert await agent_for(room, Persona(name="Ada", domain="Bees")) != first
    await room.agent(first).append("test", AgentDeleted())
    assert await agent_for(room, ada) != first
