"""What ten agents spend together, on a stand-in for Groq that enforces the lower free limits.

The stand-in keeps the archive's time, counts four characters as a token and adds 200 reasoning
tokens to each call. Its replies are made by rule, so this measures cost and not quality.
"""

import argparse
import asyncio
import json
import logging
import os
import uuid
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from importlib import import_module
from pathlib import Path
from typing import Any

from nightdesk.simulation import scratch_newsroom, simulation
from services.discovery.archive import span
from services.writer.brief import NO_MODEL
from shared.charter import Persona
from shared.clock import SimulatedClock
from shared.events.editor import HOUSE, Selected
from shared.events.models import ModelCalled, ModelsEnabled
from shared.events.writer import DraftRefused, Published
from shared.models.providers import ModelSettings
from shared.newsroom import Newsroom
from shared.runtime import logs

DOMAINS = (
    "Artificial intelligence",
    "Space exploration",
    "Electric vehicles",
    "Public health",
    "Climate and energy",
    "Consumer technology",
    "US politics",
    "World news",
    "Business and markets",
    "Video games",
)
DISPATCHES_A_DAY = 3


async def measure(archive: Path, domains: Sequence[str], spoil_every: int) -> dict[str, Any]:
    # Tests carry no types, so the checker is not led into them.
    stand_in, prose = import_module("tests.standins.groq"), import_module("tests.standins.prose")
    first, last = span(archive)
    clock = SimulatedClock(first)
    with stand_in.Groq(clock) as groq:
        groq.write = prose.spoiling(spoil_every) if spoil_every else prose.reply_to
        os.environ.update(GROQ_BASE_URL=groq.url, GROQ_API_KEY=stand_in.KEY)
        async with scratch_newsroom(clock, archive) as room:
            await _open(room, domains)
            async with simulation(room, clock) as newsroom:
                await newsroom.run_until(last)
            tallies = await _tally(room)
    days = (last - first) / timedelta(days=1)
    for domain in domains:
        own_tally = tallies[_id(domain)]
        rates = (f"{own_tally[k] / days:,.1f} {k}" for k in ("tokens", "calls", "dispatches"))
        print(f"{domain}, a day: {', '.join(rates)}")
    return _summary(list(tallies.values()), days) | {"429s": groq.statuses.count(429)}


def _id(domain: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_OID, domain))


async def _open(room: Newsroom, domains: Sequence[str]) -> None:
    await room.require_origin("archive")
    tokens = ModelSettings.load().providers["groq"].daily_tokens
    grant = ModelsEnabled(
        provider="groq", tiers=("fast", "quality"), daily_tokens=tokens, by="benchmark", why=""
    )
    await room.operator.append("benchmark", grant)
    for domain in domains:
        await room.create_agent(Persona(name="Nightdesk", domain=domain), "benchmark", _id(domain))


async def _tally(room: Newsroom) -> dict[str, Counter[str]]:
    tallies = {agent: Counter[str]() for agent in await room.agent_ids()}
    async for records in room.log.replay():
        for entry in (record.entry() for record in records):
            for event in entry.events:
                if isinstance(event, ModelCalled):
                    for unit, spent in (("calls", 1), ("tokens", event.tokens)):
                        tallies[event.agent].update({unit: spent, f"{event.purpose}_{unit}": spent})
                elif entry.agent and (fate := _fate(event)):
                    tallies[entry.agent].update(fate)
                if isinstance(event, DraftRefused):
                    print(f"Refused: {event.title}: {event.reason}", *event.findings)
    return tallies


def _fate(event: object) -> list[str]:
    match event:
        case Selected(judge=judge) if judge == HOUSE:
            return ["selected_by_house"]
        case DraftRefused():
            return ["refused"]
        case Published(author=author) if author != HOUSE:
            return ["dispatches", "by_model", *["repaired"] * bool(event.repaired)]
        case Published():
            wanting = NO_MODEL in f"{event.text} {event.rationale}"
            return ["dispatches", "house_for_want_of_a_model" if wanting else "house_too_thin"]
    return []


def _summary(tallies: Sequence[Counter[str]], days: float) -> dict[str, Any]:
    total, agent_days = sum(tallies, Counter[str]()), len(tallies) * days
    spent = ("tokens", "calls")
    return {
        "agents": len(tallies),
        "days": round(days, 1),
        "per_agent_day": {k: round(total[k] / agent_days, 1) for k in (*spent, "dispatches")},
        "dearest_agent_day": {k: round(max(t[k] for t in tallies) / days, 1) for k in spent},
        "at_three_model_dispatches_a_day": {k: _projected(total, k, agent_days) for k in spent},
        "in_all": dict(sorted(total.items())),
    }


def _projected(total: Counter[str], unit: str, agent_days: float) -> float:
    """An archive of summaries leaves many stories too thin for a model. This is as if none were."""
    judging = total[f"judge_{unit}"] / max(total["dispatches"], 1)
    writing = (total[f"draft_{unit}"] + total[f"check_{unit}"]) / max(total["by_model"], 1)
    return round(DISPATCHES_A_DAY * (judging + writing) + total[f"charter_{unit}"] / agent_days, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--domain", nargs="+", default=DOMAINS)
    parser.add_argument(
        "--spoil-every", type=int, default=0, help="put a false figure in every Nth draft"
    )
    given = parser.parse_args()
    logs.configure("text", logging.WARNING)
    print(json.dumps(asyncio.run(measure(given.archive, given.domain, given.spoil_every))))


if __name__ == "__main__":
    main()
