"""The processes of a small deployment, on loopback. Only those started here are ever signalled."""

import os
import random
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from nightdesk.servers.programs import NATS, REDIS, find
from nightdesk.staff import STAFF

HOST = "127.0.0.1"
REPLICAS, NODES = 2, 3


@dataclass(eq=False)
class Member:
    kind: str
    name: str
    command: Sequence[str | Path]
    folder: Path
    environment: Mapping[str, str] = field(default_factory=dict)
    process: subprocess.Popen[bytes] | None = None
    harmed: bool = False

    def start(self) -> None:
        with (self.folder / f"{self.name}.log").open("ab") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )

    def signal(self, number: signal.Signals) -> None:
        if self.process:
            self.process.send_signal(number)

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    @property
    def died(self) -> bool:
        return not self.harmed and self.process is not None and self.process.poll() is not None


class Fleet:
    def __init__(self, folder: Path, settings: Mapping[str, str]) -> None:
        ports = _free_ports(2 * NODES + 1 + REPLICAS)
        clients, routes = ports[:NODES], ports[NODES : 2 * NODES]
        redis, *gateways = ports[2 * NODES :]
        self.nats_url = ",".join(f"nats://{HOST}:{port}" for port in clients)
        self.redis_url = f"redis://{HOST}:{redis}"
        self.gateways = [f"http://{HOST}:{port}" for port in gateways]
        self.servers = [_node(folder, n, clients[n], routes) for n in range(NODES)]
        # With a snapshot every few seconds, a killed Redis comes back stale rather than empty.
        command = [find(REDIS), "--bind", HOST, "--port", str(redis), "--save", "5", "1"]
        self.servers.append(Member("redis", "redis", [str(word) for word in command], folder))
        ours = {name: value for name, value in os.environ.items() if "NIGHTDESK_" not in name}
        ours |= settings
        ours |= {"NIGHTDESK_NATS_URL": self.nats_url, "NIGHTDESK_REDIS_URL": self.redis_url}
        ours |= {"NIGHTDESK_STREAM_REPLICAS": str(NODES), "NIGHTDESK_DATA": str(folder)}
        self.services = [
            Member(
                kind,
                f"{kind}-{n}",
                [sys.executable, "-m", "nightdesk", "serve", kind],
                folder,
                ours | {"NIGHTDESK_PORT": str(gateways[n])},
            )
            for kind in (*STAFF, "gateway")
            for n in range(REPLICAS)
        ]

    @property
    def members(self) -> list[Member]:
        return [*self.servers, *self.services]

    def close(self) -> None:
        for member in self.members:
            member.kill()


def _node(folder: Path, number: int, port: int, routes: Sequence[int]) -> Member:
    name = f"nats-{number}"
    peers = ", ".join(f'"nats://{HOST}:{route}"' for route in routes)
    (folder / f"{name}.conf").write_text(
        f'server_name: {name}\nlisten: "{HOST}:{port}"\nmax_payload: 8MB\n'
        f'jetstream {{ store_dir: "{name}", sync_interval: always }}\n'
        f'cluster {{ name: faults, listen: "{HOST}:{routes[number]}", routes: [{peers}] }}\n'
    )
    return Member("nats", name, [find(NATS), "-c", f"{name}.conf"], folder)


def _free_ports(count: int) -> list[int]:
    """Below the range of outgoing connections, one of which could take a stopped server's port."""
    free: list[int] = []
    for port in random.sample(range(20_000, 30_000), 10 * count):
        with suppress(OSError), socket.create_server((HOST, port)):
            free.append(port)
    return free[:count]
