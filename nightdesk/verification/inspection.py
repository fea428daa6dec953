"""Puts the contract's requests to a deployment and notes what is wrong with each reply."""

import time
import uuid
from collections.abc import Callable
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from services.gateway.spec.shapes import Created, Deleted, Dossier, Error, Feed, Health
from shared.errors import causes

INIT, FEED, TICK = "/api/agent/init", "/api/agent/feed", "/api/agent/tick"
INTERNAL = "/api/internal/agent/"
TRIES_AFTER_503 = 5
_BAD_PERSONAS: dict[str, Any] = {
    "an empty object": {},
    "a string as persona": {"persona": "Probe"},
    "no domain": {"persona": {"name": "Probe"}},
    "a blank name": {"persona": {"name": "  ", "domain": "Probes"}},
    "a numeric domain": {"persona": {"name": "Probe", "domain": 7}},
    "a name of 301 characters": {"persona": {"name": "p" * 301, "domain": "Probes"}},
}
M = TypeVar("M", bound=BaseModel)


class Inspection:
    def __init__(self, client: httpx.Client, note: Callable[[str, list[str]], None]) -> None:
        """`note` hears each rule with its faults, if any."""
        self._client, self._note = client, note

    def routes(self) -> None:
        """Changes nothing on a deployment that keeps the contract."""
        self._expect("health answers", self._ask("GET", "/api/health"), 200, Health)
        for case, body in _BAD_PERSONAS.items():
            reply = self._ask("POST", INIT, json=body)
            self._refused(f"init refuses {case}", reply, 400, "invalid_persona")
        reply = self._ask("POST", INIT, content="{", headers={"content-type": "application/json"})
        self._refused("init refuses what is not JSON", reply, 400, "invalid_json")
        nobody = str(uuid.uuid4())
        for rule, method, path, status, code in (
            ("the feed needs an id", "GET", FEED, 400, "missing_agent_id"),
            ("a blank id is no id", "GET", f"{FEED}?agentId=%20", 400, "missing_agent_id"),
            ("a stranger has no feed", "GET", f"{FEED}?agentId={nobody}", 404, "unknown_agent"),
            ("a stranger has no record", "GET", INTERNAL + nobody, 404, "unknown_agent"),
            ("tick needs the token", "POST", TICK, 401, "unauthorized"),
            ("delete needs the token", "DELETE", INTERNAL + nobody, 401, "unauthorized"),
        ):
            self._refused(rule, self._ask(method, path), status, code)
        for path, right, wrong in ((INIT, "POST", "GET"), (FEED, "GET", "POST")):
            reply = self._ask("OPTIONS", path, headers={"access-control-request-method": right})
            self._note(f"{path} answers OPTIONS", _status(reply, 204) + _origin(reply))
            self._note(f"{path} refuses {wrong}", _status(self._ask(wrong, path), 405))

    def agent(self, agent_id: str) -> Feed | None:
        reply = self._ask("GET", INTERNAL + agent_id)
        record = self._expect("the agent has a record", reply, 200, Dossier)
        reply = self._ask("GET", f"{FEED}?agentId={agent_id}")
        feed = self._expect("its posts are five fields each, newest first", reply, 200, Feed)
        if feed and record:
            served, filed = len(feed.posts), record.stats.published
            short = [f"{filed} were filed, and it has {served}"] if served < filed else []
            self._note("its feed has every post", short)
        return feed

    def probe(self, token: str) -> bool:
        """Makes an agent and deletes it. False, with none made, if the token could not do that."""
        bearer = {"authorization": f"Bearer {token}".encode()}
        if self._ask("DELETE", INTERNAL + str(uuid.uuid4()), headers=bearer).status_code != 404:
            return False
        persona = {"name": "Contract probe", "domain": "Software testing", "extra": 1}
        reply = self._ask("POST", INIT, json={"persona": persona, "extra": 1}, headers=bearer)
        self._expect("init gives an id and nothing else", reply, 200, Created)
        try:
            # Even a reply that breaks the contract may have made an agent.
            agent_id = str(uuid.UUID(reply.json()["agentId"]))
        except (ValueError, LookupError, TypeError, AttributeError):
            return True
        try:
            reply = self._client.get(f"{FEED}?agentId={agent_id}")
            if feed := self._expect("a new agent has a feed at once", reply, 200, Feed):
                self._note("a new feed is empty", ["it has posts"] if feed.posts else [])
        finally:
            reply = self._ask("DELETE", INTERNAL + agent_id, headers=bearer)
            self._expect("the operator can delete an agent", reply, 200, Deleted)
        reply = self._ask("GET", f"{FEED}?agentId={agent_id}")
        self._refused("a deleted agent has no feed", reply, 404, "unknown_agent")
        return True

    def _ask(self, method: str, path: str, **options: Any) -> httpx.Response:
        """The contract allows a 503 while the read models are rebuilt."""
        reply = self._client.request(method, path, **options)
        for _ in range(TRIES_AFTER_503 if method != "POST" else 0):
            if reply.status_code == 503:
                time.sleep(1)
                reply = self._client.request(method, path, **options)
        return reply

    def _expect(self, rule: str, reply: httpx.Response, status: int, shape: type[M]) -> M | None:
        body, faults = _read(reply, status, shape)
        self._note(rule, faults)
        return body

    def _refused(self, rule: str, reply: httpx.Response, status: int, code: str) -> None:
        body, faults = _read(reply, status, Error)
        if body and body.error != code:
            faults.append(f"the error is {body.error}, not {code}")
        self._note(rule, faults)


def _read(reply: httpx.Response, status: int, shape: type[M]) -> tuple[M | None, list[str]]:
    if faults := _status(reply, status):
        return None, faults
    for header, part in (("content-type", "application/json"), ("cache-control", "no-store")):
        if part not in reply.headers.get(header, ""):
            faults.append(f"{header} lacks {part}")
    if reply.url.path.endswith((INIT, FEED)):
        faults += _origin(reply)
    try:
        return shape.model_validate_json(reply.content), faults
    except ValidationError as error:
        return None, [*faults, causes(error)[:300]]


def _status(reply: httpx.Response, status: int) -> list[str]:
    return [] if reply.status_code == status else [f"status {reply.status_code}, not {status}"]


def _origin(reply: httpx.Response) -> list[str]:
    allowed = reply.headers.get("access-control-allow-origin")
    welcome = allowed and allowed in ("*", reply.request.headers.get("origin"))
    return [] if welcome else ["it does not allow any origin"]
