"""A command's share in a folder's servers. The first in starts them; the last out stops them."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

from nightdesk.locks import hold, is_held
from nightdesk.servers.addresses import HOST, SNAPSHOT, Addresses
from nightdesk.servers.keeper import DOOR, KEEPER, SERVERS, TENANTS
from nightdesk.servers.programs import NATS, REDIS, find
from shared.errors import NightdeskError

START_SECONDS = 120
LOG = "servers.log"


def run_folder(data: Path) -> Path:
    """Holds the locks and the credentials. Nothing in it outlasts a run."""
    run = data / "run"
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        run.mkdir(mode=0o700, exist_ok=True)
        (run / DOOR).touch()
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise NightdeskError(f"Cannot use {data} as the data folder: {cause}.") from None
    return run


@contextmanager
def tenancy(data: Path) -> Iterator[Addresses]:
    run = run_folder(data.resolve())
    with ExitStack() as share:
        try:
            with hold(run / DOOR):
                alone = not is_held(run / TENANTS)
                share.enter_context(hold(run / TENANTS, shared=True))
                if alone:
                    _open_up(run)
                elif not is_held(run / KEEPER):
                    _start(run)
            yield Addresses.read(run)
        finally:
            with hold(run / DOOR):
                share.close()
                if not is_held(run / TENANTS):
                    _dismiss_keeper(run)


@contextmanager
def bulk_tenancy(data: Path) -> Iterator[Addresses]:
    """If nobody else is in, NATS syncs once at the end, and the door stays shut until it has."""
    run = run_folder(data.resolve())
    with hold(run / DOOR):
        if not is_held(run / TENANTS):
            try:
                _open_up(run, sync="2m")
                yield Addresses.read(run)
            finally:
                _dismiss_keeper(run)
                _sync(run.parent / "jetstream")
            return
    with tenancy(data) as addresses:
        yield addresses


def _sync(store: Path) -> None:
    for path in store.rglob("*"):
        descriptor = os.open(path, os.O_RDONLY)
        os.fsync(descriptor)
        os.close(descriptor)


def revive(data: Path) -> None:
    """For a tenant: if the keeper was killed, starts the servers again at the same addresses."""
    run = run_folder(data.resolve())
    with hold(run / DOOR):
        if not is_held(run / KEEPER):
            _start(run)


def _open_up(run: Path, sync: str = "always") -> None:
    _dismiss_keeper(run)
    Addresses.fresh().write(run, sync)
    try:
        _start(run)
    except _Failed:
        # Either a port was taken meanwhile, or Redis cannot read its snapshot, which is disposable.
        (run.parent / SNAPSHOT).unlink(missing_ok=True)
        Addresses.fresh().write(run, sync)
        _start(run)


class _Failed(NightdeskError):
    pass


def _start(run: Path) -> None:
    binaries = find(NATS), find(REDIS)
    _evict_strays(run)
    with (run / LOG).open("wb") as log:
        keeper = subprocess.Popen(
            [sys.executable, "-Pm", "nightdesk.servers.keeper", run, *binaries],
            cwd=run.parent,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    threading.Thread(target=keeper.wait, daemon=True).start()
    addresses, deadline = Addresses.read(run), time.monotonic() + START_SECONDS
    while not _ready(addresses):
        said = (run / LOG).read_text(errors="replace")
        if "ended with status" in said or keeper.poll() is not None or time.monotonic() > deadline:
            _dismiss_keeper(run)
            last = "\n".join([line for line in said.splitlines() if "[INF]" not in line][-6:])
            raise _Failed(f"The servers did not start. {run / LOG} ends:\n{last}")
        time.sleep(0.01)


def _ready(addresses: Addresses) -> bool:
    hello = f"AUTH {addresses.password}\r\nPING\r\nQUIT\r\n".encode()
    try:
        with socket.create_connection((HOST, addresses.nats_port), 1) as nats:
            if not nats.recv(4096).startswith(b"INFO"):
                return False
        with socket.create_connection((HOST, addresses.redis_port), 1) as redis:
            redis.sendall(hello)
            with redis.makefile("rb") as replies:
                return b"+PONG" in replies.read()
    except OSError:
        return False


def _dismiss_keeper(run: Path) -> None:
    if is_held(run / KEEPER):
        with suppress(ProcessLookupError, ValueError):
            os.kill(int((run / KEEPER).read_text()), signal.SIGTERM)
        with hold(run / KEEPER):
            (run / KEEPER).write_text("")


def _evict_strays(run: Path) -> None:
    """Servers that outlived a killed keeper. Two on one store would corrupt it."""
    for name in SERVERS:
        with suppress(OSError, ValueError, psutil.Error):
            stray = psutil.Process(int((run / f"{name}.pid").read_text()))
            if str(run / f"{name}.conf") in stray.cmdline():
                stray.kill()
                stray.wait(5)
