"""The process that runs a folder's servers for as long as any command is using them.

No command owns the servers, so any of them may end, or be killed, without harming the others.
It stays resident, so it imports only the standard library.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from nightdesk.locks import hold, is_held
from nightdesk.tether import dies_with_parent, stop

DOOR = "door.lock"
"""Held by whoever is arriving, leaving or closing up."""
TENANTS = "tenants.lock"
"""Shared by every command that is using the servers."""
KEEPER = "keeper.lock"
"""Held by the keeper, and holds its process id."""
SERVERS = ("nats", "redis")
ROUND_SECONDS = 0.2
RESTART_SECONDS = 1
THRIFTY = {"GOGC": "15"}
"""By default, NATS's heap doubles before it is collected."""


def keep(run: Path, binaries: dict[str, str]) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with ExitStack() as closing, hold(run / KEEPER):
        (run / KEEPER).write_text(str(os.getpid()))
        servers: dict[str, subprocess.Popen[bytes]] = {}
        try:
            servers |= {name: _start(run, name, binary) for name, binary in binaries.items()}
            while not _close_if_vacant(run, closing):
                time.sleep(ROUND_SECONDS)
                for name, server in servers.items():
                    if server.poll() is not None:
                        print(f"{name} ended with status {server.returncode}", flush=True)
                        time.sleep(RESTART_SECONDS)
                        servers[name] = _start(run, name, binaries[name])
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            stop(servers.values())


def _start(run: Path, name: str, binary: str) -> "subprocess.Popen[bytes]":
    flag = ["-c"] if name == "nats" else []
    command = [binary, *flag, str(run / f"{name}.conf")]
    return subprocess.Popen(command, env=THRIFTY | os.environ, preexec_fn=dies_with_parent())


def _close_if_vacant(run: Path, closing: ExitStack) -> bool:
    """Keeps the door shut from then on, so that nobody joins servers that are stopping."""
    with suppress(BlockingIOError), ExitStack() as door:
        door.enter_context(hold(run / DOOR, wait=False))
        if not is_held(run / TENANTS):
            closing.push(door.pop_all())
            return True
    return False


if __name__ == "__main__":
    keep(Path(sys.argv[1]), dict(zip(SERVERS, sys.argv[2:], strict=True)))
