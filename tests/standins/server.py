"""A JSON API on loopback. A subclass answers `get` and `post`, or raises `Refused`."""

import json
import threading
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "stand-in"


class Refused(Exception):
    """In OpenAI's envelope, unless a whole `body` is given."""

    def __init__(self, status, message=None, code=None, headers=None, body=None, **more):
        error = {"message": message, "type": "invalid_request_error", "code": code}
        self.status, self.headers = status, headers or {}
        self.body = {"error": error | more} if body is None else body


class StandIn:
    """`script` holds the next replies: a model's text, a `Refused`, or a function giving either."""

    def __init__(self, port=0):
        self.script = deque()
        self.requests = []
        self.visits = []
        """The path of everything that it was sent, with a key or without."""
        self._server = ThreadingHTTPServer(("127.0.0.1", port), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def admit(self, headers):
        if headers.get("authorization") != f"Bearer {KEY}":
            raise Refused(401, "Invalid API Key", "invalid_api_key")

    def scripted(self, otherwise):
        reply = self.script.popleft() if self.script else otherwise
        reply = reply() if callable(reply) else reply
        if isinstance(reply, Refused):
            raise reply
        return reply


def require_path(path, expected):
    if path != expected:
        raise Refused(404, f"Unknown request URL: {path}.", "unknown_url")


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._answer(lambda api: (200, {}, api.get(self.path)))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self._answer(lambda api: api.post(self.path, body))

    def _answer(self, respond):
        api = self.server.stand_in
        api.visits.append(self.path)
        try:
            api.admit(self.headers)
            status, headers, body = respond(api)
        except Refused as refusal:
            status, headers, body = refusal.status, refusal.headers, refusal.body
        raw = body if isinstance(body, bytes) else json.dumps(body).encode()
        # A client that has timed out is no longer listening.
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in (headers | {"content-type": "application/json"}).items():
                self.send_header(name, value)
            self.send_header("content-length", str(len(raw)))
            self.end_headers()
            self.wfile.write(raw)

    def log_message(self, *_):
        pass
