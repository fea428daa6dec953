"""A dispatch's story, from first sighting through its desk, model calls and fact check."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

import msgspec

from nightdesk.audit.sources import Source
from nightdesk.audit.telling import Fields, tell
from services.gateway.delivery.outbox import DELIVERY_PREFIX
from services.gateway.naming import pick, plain
from shared.clock import stamp
from shared.entry import AGENT_PREFIX, BUDGET_PREFIX, agent_of
from shared.frozen import Frozen
from shared.log import Record

_CHARTERS = ("CharterWritten", "CharterAmended")
_CLOSE_A_DESK = ("Selected", "Spiked", "Held", "DeskAdjourned")
_NAME_A_POST = ("id", "post", "refers_to", "stance")


class Step(Frozen):
    at: str
    message: int
    """Its place in the log."""
    event: str
    said: str
    details: tuple[str, ...]


class Account(Frozen):
    post: str
    agent: str
    title: str
    steps: tuple[Step, ...]


class _Envelope(msgspec.Struct):
    """Events as plain fields, so that one which this version does not know is still told."""

    at: datetime
    events: list[Fields]


class _Seen(NamedTuple):
    position: int
    at: datetime
    event: Fields


_decode = msgspec.json.Decoder(_Envelope).decode


async def account_of(source: Source, post: str, agent_id: str | None = None) -> Account:
    subject, filed = await _find(source, post, agent_id)
    agent, post = agent_of(subject) or "", filed.event["id"]
    trail, named = _Trail(filed), msgspec.json.encode(agent)
    calls, sent = [], []
    async for record in source.read(subject, f"{BUDGET_PREFIX}>", f"{DELIVERY_PREFIX}>"):
        if record.subject == subject:
            trail.read(record)
        elif record.subject.endswith(agent):
            sent += [seen for seen in _events(record) if seen.event.get("post") == post]
        elif record.position < filed.position and named in record.raw:
            calls += [seen for seen in _events(record) if trail.may_own(seen, agent)]
    steps = []
    for seen in sorted((*trail.seen, *filter(trail.owns, calls), *sent), key=lambda s: s.position):
        if seen.event.get("type") != "DeliveryStarted":
            said, *details = tell(seen.event)
            kind = str(seen.event.get("type"))
            steps.append(
                Step(
                    at=stamp(seen.at),
                    message=seen.position,
                    event=kind,
                    said=said,
                    details=tuple(details),
                )
            )
    return Account(post=post, agent=agent, title=str(filed.event.get("title")), steps=tuple(steps))


async def _find(source: Source, post: str, agent_id: str | None) -> tuple[str, _Seen]:
    found: dict[str, tuple[str, _Seen]] = {}
    start = plain(post)
    wanted = f'"id":"{start}'.encode(errors="replace")
    async for record in source.read(AGENT_PREFIX + (agent_id or ">")):
        for seen in _events(record) if wanted in record.raw else ():
            if seen.event.get("type") == "Published":
                found.setdefault(str(seen.event.get("id")), (record.subject, seen))
    return found[pick(post, dict.fromkeys(found, ()), "dispatch")]


class _Trail:
    """Picks the dispatch's own events out of its agent's."""

    def __init__(self, filed: _Seen) -> None:
        self._filed, self._story = filed, filed.event.get("story")
        self._charter: list[_Seen] = []
        self._picked: list[_Seen] = []
        self._sittings: list[range] = []
        self._opened: int | None = None

    @property
    def seen(self) -> list[_Seen]:
        return [*self._charter, *self._picked]

    def read(self, record: Record) -> None:
        for seen in _events(record):
            if any(seen.event.get(key) == self._filed.event["id"] for key in _NAME_A_POST):
                self._picked.append(seen)
            elif seen.position <= self._filed.position:
                self._before_filing(seen)

    def _before_filing(self, seen: _Seen) -> None:
        event, kind = seen.event, seen.event.get("type")
        ours = event.get("story") == self._story
        if kind in _CHARTERS:
            self._charter = [seen]
        elif kind == "DeskOpened":
            ours = self._story in event.get("stories", ())
            self._opened = seen.position if ours else None
        elif self._opened and kind in _CLOSE_A_DESK:
            self._sittings.append(range(self._opened, seen.position))
            ours, self._opened = ours or kind == "DeskAdjourned", None
        if ours:
            self._picked.append(seen)

    def may_own(self, call: _Seen, agent: str) -> bool:
        """Asked before the desks are known, so that other stories' calls are never kept."""
        event = call.event
        ours = (event.get("type"), event.get("agent")) == ("ModelCalled", agent)
        return ours and (event.get("story") == self._story or event.get("purpose") == "judge")

    def owns(self, call: _Seen) -> bool:
        """A judgement is of a whole desk and names no story, so its place in the log tells."""
        named = call.event.get("story") == self._story
        return named or any(call.position in sitting for sitting in self._sittings)


def _events(record: Record) -> Iterator[_Seen]:
    with suppress(ValueError, RecursionError):
        entry = _decode(record.raw)
        yield from (_Seen(record.position, entry.at, event) for event in entry.events)
