"""What is wrong, and why. Health always answers, whatever is down."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple, TypeVar, get_args

import msgspec

from services.gateway.dossier import camel_keys
from services.gateway.health.deliveries import deliveries_of
from services.gateway.health.silence import account_of, silent_among
from services.gateway.health.staffing import AT_WORK, staffing_of
from services.gateway.refusals import Refusal
from services.gateway.store import CHECKPOINT, Mark
from services.gateway.views import Line, Views, fields
from shared.clock import stamp
from shared.errors import NightdeskError
from shared.events.lifecycle import Trigger
from shared.models.standing import standings
from shared.newsroom import Newsroom
from shared.runtime.faults import OUTAGES
from shared.source_health import NOTICE, SourcesHealth

MOST_NAMED = 20
SECONDS_A_CHECK = 2.5
T = TypeVar("T")


class _Stored(NamedTuple):
    wire: dict[str, str]
    roll: list[Line]
    set_aside: list[bytes]
    projected: int


async def health_of(room: Newsroom, views: Views) -> dict[str, Any]:
    head, level, sources, models, services, operator = await asyncio.gather(
        _tried(room.log.head()),
        _tried(views.level()),
        _tried(room.notices.read(NOTICE, SourcesHealth)),
        _tried(standings(room)),
        _tried(staffing_of(room)),
        _tried(room.operator.read()),
    )
    stored, now = await _tried(_stored(views)), room.clock.now()
    wire, roll, set_aside, projected = stored or _Stored({}, [], [], 0)
    silent = silent_among(roll, now)
    asked = silent[:MOST_NAMED] if head is not None else []
    named = await asyncio.gather(*(_tried(account_of(room, line)) for line in asked))
    parts = {
        "log": "down" if head is None else "up",
        "redis": "down" if stored is None else "up",
        "projector": "behind" if level is None else "up",
    }
    starved = bool(sources.down) if sources else wire.get("outcome") == "no_sources"
    staffed = services is not None and all(one["state"] in AT_WORK for one in services.values())
    return {
        "ok": set(parts.values()) == {"up"} and staffed and not starved,
        "db": "up" if parts["log"] == parts["redis"] == "up" else "down",
        "lastTickAt": wire.get("at"),
        "lastTickOutcome": wire.get("outcome"),
        "lastRunByTrigger": {trigger: wire.get(trigger) for trigger in get_args(Trigger)},
        "agents": len(roll),
        "posts": sum(line.published for line in roll),
        "checkedAt": stamp(now),
        "parts": parts,
        "lag": max(head - projected, 0) if stored and head is not None else None,
        "services": services,
        "origin": operator and operator.origin,
        "init": {
            "open": room.settings.init != "token",
            "places": max(room.settings.most_agents - len(roll), 0),
        },
        "sources": sources and _sources(room, sources),
        "models": models and [asdict(model) for model in models if model.enabled],
        "deliveries": stored and operator and await _tried(deliveries_of(views, operator, roll)),
        "silent": {"count": len(silent), "agents": [agent for agent in named if agent]},
        "unreadable": {
            "count": int(wire.get("unreadable", 0)),
            "messages": [msgspec.Raw(note) for note in reversed(set_aside)],
        },
    }


async def _tried(check: Awaitable[T]) -> T | None:
    with suppress(*OUTAGES, Refusal, NightdeskError):
        return await asyncio.wait_for(check, SECONDS_A_CHECK)
    return None


async def _stored(views: Views) -> _Stored:
    wire, set_aside, mark = await views.store.read(
        ("HGETALL", "wire"), ("LRANGE", "unreadable", str(-MOST_NAMED), "-1"), ("GET", CHECKPOINT)
    )
    return _Stored(fields(wire), await views.roll(), set_aside, Mark.parse(mark).position)


def _sources(room: Newsroom, notice: SourcesHealth) -> dict[str, Any]:
    now = room.clock.now()
    each = [{**source.model_dump(), "state": source.state(now)} for source in notice.sources]
    return {"at": stamp(notice.at), "down": notice.down, "each": camel_keys(each)}
