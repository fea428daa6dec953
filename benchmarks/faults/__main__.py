"""`python -m benchmarks.faults --seed N --faults N`. Exits non-zero on any violation."""

import argparse
import asyncio
import json
import logging
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import AsyncExitStack, closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import httpx
import nats.errors

from benchmarks.faults import checker
from benchmarks.faults.client import Client
from benchmarks.faults.fleet import NODES, Fleet
from benchmarks.faults.harm import Harm, schedule
from benchmarks.faults.outside import Provider, Source
from benchmarks.fiction import DOMAIN
from shared.charter import Persona
from shared.clock import ArchiveClock
from shared.errors import NightdeskError
from shared.events.lifecycle import AgentPaused
from shared.events.models import ModelsEnabled
from shared.log import Record
from shared.newsroom import Newsroom, connect
from shared.runtime import logs
from shared.settings import Settings
from tests.standins.groq import KEY

AGENTS = 6
SPEED = 600
STARTS, START_SECONDS = 6, 20
SECONDS_BETWEEN = 2.5
RECOVERY_SECONDS = 240


async def run(seed: int, count: int, sabotage: bool, folder: Path) -> dict[str, Any]:
    dice, began = random.Random(seed), time.monotonic()
    clock = ArchiveClock(start=datetime(2026, 3, 2, 6, tzinfo=UTC), speed=SPEED)
    async with AsyncExitStack() as stack:
        source = stack.enter_context(closing(Source(clock)))
        provider = stack.enter_context(Provider(clock))
        fleet, room = await _servers(stack, folder, _settings(clock, source, provider), clock)
        agents = await _found_agents(room)
        for member in fleet.services:
            member.start()
        http = await stack.enter_async_context(httpx.AsyncClient(timeout=15, trust_env=False))
        client = Client(http, fleet.gateways, agents)
        polling = asyncio.create_task(client.keep_polling())
        violations = await _each_files(client, lambda _: True, "before any fault")
        kinds = schedule(dice, count)
        await _inflict(Harm(fleet, room, source, provider), kinds, dice)
        mended = clock.now()
        violations += await _each_files(client, lambda at: at > mended, "after the last fault")
        polling.cancel()
        violations += [f"{member.name} died unprovoked" for member in fleet.members if member.died]
        violations += await _audit(room, client, sabotage)
    violations += client.violations
    print(*violations[:40], sep="\n", file=sys.stderr)
    return {
        "faults": len(kinds),
        "violations": len(violations),
        "kinds": Counter(kinds),
        "posts": sum(len(reader.posts) for reader in client.readers.values()),
        "polls": client.answers,
        "model_calls": len(provider.requests),
        "seconds": round(time.monotonic() - began),
    }


def _settings(clock: ArchiveClock, source: Source, provider: Provider) -> dict[str, str]:
    return {
        "NIGHTDESK_CLOCK": clock.model_dump_json(),
        "NIGHTDESK_DEFAULT_SOURCES": "false",
        "NIGHTDESK_FEEDS": source.url,
        "NIGHTDESK_HOST_GAP_SECONDS": "0",
        "GROQ_BASE_URL": provider.url,
        "GROQ_API_KEY": KEY,
    }


async def _servers(
    stack: AsyncExitStack, folder: Path, environment: dict[str, str], clock: ArchiveClock
) -> tuple[Fleet, Newsroom]:
    """NATS leaves a node out of about one new cluster in 15. Such a cluster is replaced."""
    for attempt in range(STARTS):
        (home := folder / str(attempt)).mkdir()
        fleet = stack.enter_context(closing(Fleet(home, environment)))
        for member in fleet.servers:
            member.start()
        urls = {"nats_url": fleet.nats_url, "redis_url": fleet.redis_url}
        settings, cause = Settings.load(**urls, stream_replicas=NODES), ""
        deadline = time.monotonic() + START_SECONDS
        while time.monotonic() < deadline:
            try:
                return fleet, await stack.enter_async_context(connect(settings, clock))
            except (nats.errors.Error, NightdeskError) as error:  # no leader has been chosen yet
                cause = repr(error)
                await asyncio.sleep(0.5)
        dead = [member.name for member in fleet.servers if member.died]
        print(f"The cluster did not form: {cause}. Servers that ended: {dead}", file=sys.stderr)
        fleet.close()
    sys.exit("NATS would not form a cluster.")


async def _found_agents(room: Newsroom) -> list[str]:
    grant = ModelsEnabled(
        provider="groq", tiers=("fast", "quality"), daily_tokens=400_000, by="faults", why="faults"
    )
    await room.operator.append("faults", grant)
    personas = (Persona(name=f"Desk {number}", domain=DOMAIN) for number in range(AGENTS))
    return [await room.create_agent(persona, "faults") for persona in personas]


async def _inflict(harm: Harm, kinds: list[str], dice: random.Random) -> None:
    async def one(number: int, kind: str, own_dice: random.Random) -> None:
        print(f"{number:3} {kind}: {await harm.do(kind, own_dice)}", file=sys.stderr)

    async with asyncio.TaskGroup() as tasks:
        for number, kind in enumerate(kinds, 1):
            tasks.create_task(one(number, kind, random.Random(dice.random())))
            await asyncio.sleep(dice.uniform(0, 2 * SECONDS_BETWEEN))


async def _each_files(client: Client, counts: Callable[[datetime], bool], when: str) -> list[str]:
    def silent() -> list[str]:
        return [
            agent
            for agent, reader in client.readers.items()
            if not any(counts(datetime.fromisoformat(post["createdAt"])) for post in reader.posts)
        ]

    deadline = time.monotonic() + RECOVERY_SECONDS
    while silent() and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    return [f"{agent}: filed nothing {when}" for agent in silent()]


async def _audit(room: Newsroom, client: Client, sabotage: bool) -> list[str]:
    """With every agent paused, the feeds and the log can be compared as of one moment."""
    for agent in client.readers:
        await room.agent(agent).append("faults", AgentPaused())
    if sabotage:
        journal = room.agent(next(iter(client.readers)))
        post = journal.state.wire.recent[-1].post
        await journal.append(
            "sabotage", post.model_copy(update={"id": "again", "kind": "dispatch"})
        )
    await asyncio.sleep(0.5)
    found = [] if await client.ask_all() else ["a gateway does not answer after the last fault"]
    for agent, reader in client.readers.items():
        records: list[Record] = []
        async for batch in room.log.replay(subject=room.agent(agent).subject):
            records += batch
        found += (f"{agent}: {fault}" for fault in checker.in_the_log(records, reader.posts))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--sabotage", action="store_true", help="file one story twice, on purpose")
    parser.add_argument("--keep", type=Path, help="a new folder for the processes' data and logs")
    options = parser.parse_args()
    logs.configure("text", logging.WARNING)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the fleet is stopped too
    with tempfile.TemporaryDirectory(prefix="nightdesk-faults-") as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        figures = asyncio.run(run(options.seed, options.faults, options.sabotage, folder))
    print(json.dumps(figures))
    sys.exit(bool(figures["violations"]))


if __name__ == "__main__":
    main()
