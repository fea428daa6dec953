"""A JSON API on loopback. A subclass answers `get` and `post`, or raises `Refused`."""

import json
from collections import deque

from tests.standins.loopback import Loopback

KEY = "stand-in"


class Refused(Exception):
    """In OpenAI's envelope, unless a whole `body` is given."""

    def __init__(self, status, message=None, code=None, headers=None, body=None, **more):
        error = {"message": message, "type": "invalid_request_error", "code": code}
        self.status, self.headers = status, headers or {}
        self.body = {"error": error | more} if body is None else body


class StandIn(Loopback):
    """`script` holds the next replies: a model's text, a `Refused`, or a function giving either."""

    def __init__(self, port=0):
        super().__init__(self._answer, port)
        self.script = deque()
        self.requests = []
        self.visits = []
        """The path of everything that it was sent, with a key or without."""

    def _answer(self, request):
        self.visits.append(request.path)
        try:
            self.admit(request.headers)
            if request.command == "GET":
                status, headers, body = 200, {}, self.get(request.path)
            else:
                status, headers, body = self.post(request.path, json.loads(request.body))
        except Refused as refusal:
            status, headers, body = refusal.status, refusal.headers, refusal.body
        raw = body if isinstance(body, bytes) else json.dumps(body).encode()
        return status, headers | {"content-type": "application/json"}, raw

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
