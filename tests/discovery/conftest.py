import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

from services.discovery.service import Discovery
from tests.discovery.given import look


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        parts = urlsplit(self.path)
        self.server.asked.append((parts.path, parse_qs(parts.query), self.headers))
        status, headers, body = self.server.pages.get(parts.path, (404, {}, ""))
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body.encode() if isinstance(body, str) else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    servers = []

    def started(pages):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.pages, server.asked = pages, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        servers.append(server)
        return server

    yield started
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
async def live(room, monkeypatch):
    running = []

    async def started(**settings):
        for name, value in {
            "default_sources": "false",
            "host_gap_seconds": "0",
            **settings,
        }.items():
            monkeypatch.setenv(f"NIGHTDESK_{name.upper()}", value)
        await (discovery := Discovery(room)).start()
        running.append(discovery)
        return await look(discovery)

    yield started
    for discovery in running:
        await discovery.stop()
