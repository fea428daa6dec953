"""Invented news on loopback, as JSON Feeds."""

import json
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from benchmarks.fiction import reports_between

SPAN = timedelta(hours=12)


class _Clerk(BaseHTTPRequestHandler):
    server: "Newsstand"

    def do_GET(self) -> None:
        body = self.server.feeds.get(self.path, b"")
        self.send_response(200 if body else 404)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        pass


class Newsstand(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Clerk)
        self.url, self.feeds = f"http://127.0.0.1:{self.server_port}", dict[str, bytes]()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stock(self, path: str, count: int) -> None:
        now = datetime.now(UTC)
        items = [
            {
                "id": report.url,
                "url": report.url,
                "title": report.title,
                "content_text": report.summary,
                "date_published": report.published.isoformat(),
            }
            for report in reports_between(now - SPAN, now, SPAN / count)
        ]
        feed = {"version": "https://jsonfeed.org/version/1.1", "title": path[1:], "items": items}
        self.feeds[path] = json.dumps(feed).encode()

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()
