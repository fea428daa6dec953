"""The product's own processes, started as a user starts them, for the benchmarks that time them."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

import httpx
import psutil

from services.gateway.port import free_port
from shared.settings import Settings

NIGHTDESK = (sys.executable, "-m", "nightdesk")
ROOT = Path(__file__).parent.parent


class Server(NamedTuple):
    http: httpx.Client
    process: psutil.Process

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])


@contextmanager
def away_from_home() -> Iterator[Path]:
    """An empty folder to work in. The environment or a .env may name a live wire's servers."""
    for name in [name for name in os.environ if name.startswith("NIGHTDESK_")]:
        del os.environ[name]
    os.environ |= {"NIGHTDESK_DEFAULT_SOURCES": "false", "PYTHONPATH": str(ROOT)}
    with tempfile.TemporaryDirectory(prefix="nightdesk-") as folder, chdir(folder):
        yield Path(folder)


@contextmanager
def serving(*command: str | Path, **settings: object) -> Iterator[Server]:
    """Gives the command a --port, and waits until it answers there."""
    port = free_port(Settings(port=0))
    given = {f"NIGHTDESK_{name.upper()}": str(value) for name, value in settings.items()}
    with (
        tempfile.TemporaryFile() as said,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=150) as http,
        subprocess.Popen(
            [*command, "--port", str(port)], env=os.environ | given, stdout=said, stderr=said
        ) as process,
    ):
        try:
            while not (_listens(process.pid, port) and _answers(http)):
                if process.poll() is not None:
                    said.seek(0)
                    sys.exit(f"The server did not start.\n{said.read().decode()}")
                time.sleep(0.02)
            yield Server(http, psutil.Process(process.pid))
        finally:
            process.terminate()


def _listens(pid: int, port: int) -> bool:
    """Another program may have taken the port meanwhile, and must not be sent the load."""
    with suppress(psutil.NoSuchProcess):
        family = (parent := psutil.Process(pid)), *parent.children(recursive=True)
        sockets = (socket for process in family for socket in process.net_connections("tcp"))
        return any(s.status == psutil.CONN_LISTEN and s.laddr[1] == port for s in sockets)
    return False


def _answers(http: httpx.Client) -> bool:
    with suppress(httpx.ConnectError):
        return bool(http.get("/api/agent/feed").status_code)
    return False


def timed(out: Path, *words: str | Path) -> dict[str, float]:
    """One command's own time and memory, without its servers'."""
    began = time.monotonic()
    with out.open("wb") as file, tempfile.TemporaryFile() as said:
        child = subprocess.Popen([*NIGHTDESK, *words], stdout=file, stderr=said)
        _, status, used = os.wait4(child.pid, 0)
        if status:
            said.seek(0)
            sys.exit(f"nightdesk {' '.join(map(str, words))} failed.\n{said.read().decode()}")
    return {
        "seconds": round(time.monotonic() - began, 2),
        "cpu_seconds": round(used.ru_utime + used.ru_stime, 2),
        "peak_mb": used.ru_maxrss >> (20 if sys.platform == "darwin" else 10),
    }


def spread(seconds: list[float]) -> dict[str, float]:
    cuts = quantiles(seconds, n=100, method="inclusive")
    marks = {"p50_ms": cuts[49], "p95_ms": cuts[94], "p99_ms": cuts[98], "max_ms": max(seconds)}
    return {name: round(1000 * value, 1) for name, value in marks.items()}
