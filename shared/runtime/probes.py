"""/livez, /readyz and /metrics, on a port of their own that the public never needs to reach."""

import asyncio
import socket
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from prometheus_client import REGISTRY, Metric, generate_latest

from shared.errors import NightdeskError
from shared.newsroom import Newsroom
from shared.runtime.roll_call import Duty
from shared.settings import Settings

PATIENCE_SECONDS = 8


@dataclass
class Probes:
    """Its owner fills it in as the process comes up."""

    room: Newsroom | None = None
    duties: list[Duty] = field(default_factory=list)
    excuse: str | None = None
    """Any other reason not to be ready."""
    gauges: Callable[[], Awaitable[Iterable[Metric]]] | None = None
    """Of the whole wire, read at each scrape."""

    def unready(self) -> str | None:
        """A standby is ready, or a rollout would wait for ever for it to get the lease."""
        if not (self.room and self.room.nats.is_connected):
            return "NATS is not connected."
        for duty in self.duties:
            if (answer := duty.answer()).state not in ("working", "standby"):
                return f"{duty.service} is {answer.state}. {answer.fault or ''}".strip()
        return self.excuse

    async def reply(self, path: str) -> tuple[HTTPStatus, bytes]:
        """Liveness fails only for what a restart would mend, so never for a server's outage."""
        if path == "/livez" and self.room and self.room.nats.is_closed:
            return HTTPStatus.SERVICE_UNAVAILABLE, b"The connection to NATS has closed for good.\n"
        if path == "/metrics":
            wire = _Gathered(await self.gauges() if self.gauges else ())
            return HTTPStatus.OK, generate_latest(REGISTRY) + generate_latest(wire)
        if path == "/readyz" and (why := self.unready()):
            return HTTPStatus.SERVICE_UNAVAILABLE, f"{why}\n".encode()
        if path in ("/livez", "/readyz"):
            return HTTPStatus.OK, b"ok\n"
        return HTTPStatus.NOT_FOUND, b"Ask for /livez, /readyz or /metrics.\n"


@dataclass
class _Gathered:
    metrics: Iterable[Metric]

    def collect(self) -> Iterable[Metric]:
        return self.metrics


@asynccontextmanager
async def probed(settings: Settings) -> AsyncIterator[Probes]:
    """Listens only if NIGHTDESK_PROBE_PORT is set."""
    probes = Probes()
    if not settings.probe_port:
        yield probes
        return
    with _server(settings.probe_host, settings.probe_port, probes) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield probes
        finally:
            await asyncio.to_thread(server.shutdown)


def _server(host: str, port: int, probes: Probes) -> ThreadingHTTPServer:
    loop = asyncio.get_running_loop()

    class Handler(BaseHTTPRequestHandler):
        timeout = PATIENCE_SECONDS

        def do_GET(self) -> None:
            asked = asyncio.run_coroutine_threadsafe(probes.reply(self.path), loop)
            try:
                status, body = asked.result(PATIENCE_SECONDS)
            except TimeoutError:
                status, body = HTTPStatus.SERVICE_UNAVAILABLE, b"The event loop is stuck.\n"
            self.send_response(status)
            self.send_header("content-type", "text/plain; version=0.0.4; charset=utf-8")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            """Probes come every few seconds."""

    class Server(ThreadingHTTPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET

        def handle_error(self, *_: object) -> None:
            """A prober that hangs up first is no fault of ours."""

    try:
        return Server((host, port), Handler)
    except OSError as error:
        raise NightdeskError(
            f"Cannot listen on {host} port {port}: {error.strerror}. Check NIGHTDESK_PROBE_PORT."
        ) from None
