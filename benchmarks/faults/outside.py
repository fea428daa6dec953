"""A news source and a model provider on loopback, each of which can be taken down."""

import threading
from datetime import timedelta
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from xml.sax.saxutils import escape

from benchmarks.fiction import reports_between
from shared.clock import Clock
from tests.standins.groq import Groq

A_STORY_EVERY = timedelta(hours=3)


class Source:
    down = False

    def __init__(self, clock: Clock) -> None:
        source = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                body = b"" if source.down else _feed(clock)
                self.send_response(503 if source.down else 200)
                self.send_header("content-length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_: Any) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/feed"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()


class Provider(Groq):  # type: ignore[misc]
    down = False

    def chat(self, body: dict[str, Any]) -> Any:
        if self.down:
            return 503, {}, {"error": {"message": "Service unavailable", "type": "server_error"}}
        return super().chat(body)


def _feed(clock: Clock) -> bytes:
    items = "".join(
        f"<item><title>{escape(report.title)}</title><link>{report.url}</link>"
        f"<description>{escape(report.summary)}</description>"
        f"<pubDate>{format_datetime(report.published)}</pubDate></item>"
        for report in reports_between(clock.now() - timedelta(days=1), clock.now(), A_STORY_EVERY)
    )
    return f'<rss version="2.0"><channel><title>Ledger</title>{items}</channel></rss>'.encode()
