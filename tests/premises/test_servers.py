import os
import signal
import socket
import subprocess
import sys

import psutil
import pytest
from redis import AuthenticationError, Redis

from nightdesk.locks import is_held
from nightdesk.premises import data_folder, hang_sign, newsroom_at, occupy, sole_up
from nightdesk.servers.keeper import DOOR
from nightdesk.servers.tenancy import bulk_tenancy, revive, tenancy
from shared.clock import ArchiveClock
from shared.errors import NightdeskError
from shared.newsroom import connect
from shared.settings import Settings
from tests.premises.wire import eventually, gone

TENANT = """
import sys, pathlib
from nightdesk.servers.tenancy import tenancy
with tenancy(pathlib.Path(sys.argv[1])) as at:
    print(at.redis_url, flush=True)
    sys.stdin.read()
"""


def tenant(data):
    command = [sys.executable, "-c", TENANT, data]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def processes(data):
    """The keeper, NATS and Redis."""
    keeper = psutil.Process(int((data / "run/keeper.lock").read_text()))
    return [keeper, *sorted(keeper.children(), key=psutil.Process.name)]


def answers(url):
    with Redis.from_url(url) as redis:
        return redis.ping()


def wait_until_gone(those):
    eventually(lambda: all(map(gone, those)))


async def test_the_servers_have_room_for_a_large_decision(room):
    assert room.nats.max_payload == 8 * 2**20


def test_the_servers_are_private(tmp_path):
    with tenancy(tmp_path) as at:
        for process in processes(tmp_path):
            assert at.password not in " ".join(process.cmdline())
            listening = [c for c in process.net_connections() if c.status == psutil.CONN_LISTEN]
            assert {c.laddr.ip for c in listening} <= {"127.0.0.1"}
        for name in ("", "servers.json", "nats.conf", "redis.conf"):
            assert (tmp_path / "run" / name).stat().st_mode & 0o077 == 0
        with pytest.raises(AuthenticationError):
            answers(f"redis://127.0.0.1:{at.redis_port}")
        with socket.create_connection(("127.0.0.1", at.nats_port)) as nats:
            nats.sendall(b"CONNECT {}\r\nPING\r\n")
            with nats.makefile("rb") as replies:
                assert b"Authorization Violation" in replies.read()


def test_commands_at_once_share_servers_until_the_last_leaves(tmp_path):
    with tenant(tmp_path) as one, tenant(tmp_path) as other:
        url = one.stdout.readline().strip()
        assert other.stdout.readline().strip() == url
        running = processes(tmp_path)
        one.communicate()
        assert answers(url)
        other.communicate()
        assert all(map(gone, running[1:]))
    wait_until_gone(running)


def test_servers_do_not_outlive_a_killed_command(tmp_path):
    with tenant(tmp_path) as command:
        command.stdout.readline()
        running = processes(tmp_path)
        command.kill()
    wait_until_gone(running)


def test_a_killed_keeper_is_replaced_at_the_same_addresses(tmp_path):
    with tenancy(tmp_path) as at:
        before = processes(tmp_path)
        os.kill(before[0].pid, signal.SIGKILL)
        wait_until_gone(before[:1])
        revive(tmp_path)
        assert answers(at.redis_url)
        wait_until_gone(before)


async def test_the_log_outlasts_its_servers_and_a_ruined_redis_snapshot(tmp_path):
    data = tmp_path / 'a "wire" of $mine, é'
    async with newsroom_at(data) as room:
        await room.require_origin("live")
    (data / "redis.rdb").write_bytes(b"ruined")
    async with newsroom_at(data) as room:
        assert (await room.operator.read()).origin == "live"


def test_given_servers_are_used_and_none_is_started(settings, tmp_path):
    given = Settings(data=tmp_path / "unused", nats_url=settings.nats_url)
    with occupy(given) as settled:
        assert settled == given
    assert not given.data.exists()


async def test_commands_keep_the_time_of_a_running_up_and_only_while_it_runs(settings, clock):
    shown = ArchiveClock(start=clock.now())
    with sole_up(settings.data):
        hang_sign(settings.model_copy(update={"clock": shown, "port": 8123}))
        with occupy(Settings(data=settings.data)) as settled:
            async with connect(settled) as room:
                assert (room.clock, room.settings.port) == (shown, 8123)
    with occupy(Settings(data=settings.data)) as settled:
        assert settled.clock is None


def test_each_archive_has_a_default_folder_of_its_own(tmp_path):
    archives = (None, tmp_path / "a/news", tmp_path / "b/news")
    assert len({data_folder(Settings(archive=archive)) for archive in archives}) == 3


def test_a_file_is_not_a_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(NightdeskError, match="it is a file"), tenancy(tmp_path / "file"):
        pass


def test_nobody_joins_servers_that_do_not_sync_each_write(tmp_path):
    def syncs_each_write():
        return 'sync_interval: "always"' in (tmp_path / "run" / "nats.conf").read_text()

    with bulk_tenancy(tmp_path):
        assert (syncs_each_write(), is_held(tmp_path / "run" / DOOR)) == (False, True)
    with tenancy(tmp_path) as first, bulk_tenancy(tmp_path) as second:
        assert (syncs_each_write(), second) == (True, first)
