"""News on loopback, as JSON Feeds and the articles that they link to."""

import json
import threading
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from shared.report import Report

SPAN = timedelta(hours=12)
_ARTICLE = "<html><title>{0}</title><body><article><h1>{0}</h1><p>{1}</p></article></body></html>"


class _Clerk(BaseHTTPRequestHandler):
    server: "Newsstand"

    def do_GET(self) -> None:
        kind, text = self.server.pages.get(self.path, ("text/plain", ""))
        self.send_response(200 if (body := text.encode()) else 404)
        self.send_header("content-type", f"{kind}; charset=utf-8")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        pass


class Newsstand(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Clerk)
        self.url, self.pages = f"http://127.0.0.1:{self.server_port}", dict[str, tuple[str, str]]()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stock(self, path: str, reports: Sequence[Report]) -> None:
        """Whatever their own dates and links, they are of the last few hours, and here."""
        now = datetime.now(UTC)
        items = []
        for number, report in enumerate(reports):
            page = f"{path}/{number}"
            self.pages[page] = (
                "text/html",
                _ARTICLE.format(escape(report.title), escape(report.summary)),
            )
            dated = {
                "date_published": (now - SPAN * number / len(reports)).isoformat(),
                "url": self.url + page,
            }
            items.append(dated | {"title": report.title, "content_text": report.summary})
        feed = {"version": "https://jsonfeed.org/version/1.1", "title": path[1:], "items": items}
        self.pages[path] = ("application/feed+json", json.dumps(feed))

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()
