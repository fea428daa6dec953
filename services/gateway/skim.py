"""Reads from a log message only the events that the caller wants, and never raises."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Literal, NamedTuple, get_args

import msgspec
from pydantic import ValidationError

from shared.errors import causes
from shared.events import Event
from shared.events.base import BaseEvent
from shared.log import Record

Wanted = Mapping[str, type[BaseEvent]]
_KNOWN = frozenset(kind.__name__ for kind in get_args(get_args(Event)[0]))


class _Envelope(msgspec.Struct):
    seq: int
    at: Annotated[datetime, msgspec.Meta(tz=True)]
    events: list[msgspec.Raw]
    format: Literal[1] = 1


class _Tag(msgspec.Struct):
    type: str


_envelope, _tag = msgspec.json.Decoder(_Envelope).decode, msgspec.json.Decoder(_Tag).decode


class Skimmed(NamedTuple):
    seq: int
    events: list[tuple[BaseEvent, datetime]]
    fault: str | None
    """Why some or all of the message could not be read."""
    at: datetime | None = None


def wanting(*kinds: type[BaseEvent]) -> Wanted:
    return {kind.__name__: kind for kind in kinds}


def skim(record: Record, wanted: Wanted) -> Skimmed:
    """One bad event does not hide its neighbours: one of them may be a post already served."""
    try:
        envelope = _envelope(record.raw)
        names = [_tag(raw).type for raw in envelope.events]
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        return Skimmed(0, [], str(error)[:300])
    events, fault = [], None
    for name, raw in zip(names, envelope.events, strict=True):
        if kind := wanted.get(name):
            try:
                events.append((kind.model_validate_json(bytes(raw)), envelope.at))
            except ValidationError as error:
                fault = f"{name}: {causes(error)}"[:300]
        elif name not in _KNOWN:
            fault = f"This version does not know the event {name[:80]}."
    return Skimmed(envelope.seq, events, fault, envelope.at)
