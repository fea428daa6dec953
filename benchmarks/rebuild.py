"""Rebuilding Redis from a long log, through `nightdesk audit rebuild`.

    python -m benchmarks.rebuild [--events 1000000] [--archive PATH]

A backtest of two agents writes a real log, on the archive or else on ten days of invented news.
Its entries are copied under new agents' ids until there are enough events. The command is timed
at a tenth of the size and at the whole, start-up included, to show whether its memory is flat.
The log's NATS does not sync each write, which speeds the filling and not the reading.
"""

import json
import os
import subprocess
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import uvloop
from cyclopts import run
from redis.asyncio import Redis

from benchmarks.fiction import DOMAIN, reports_between
from benchmarks.serving import away_from_home, timed
from nightdesk.audit.restore import BATCH, append_all
from nightdesk.audit.sources import Served
from nightdesk.premises import newsroom_at, occupy
from nightdesk.servers.programs import NATS, find
from services.gateway.port import free_port
from shared.entry import AGENT_PREFIX
from shared.log import Record
from shared.newsroom import Newsroom, connect
from shared.runtime import logs
from shared.settings import Settings

START = datetime(2026, 1, 1, tzinfo=UTC)
NOWHERE = Path(os.devnull)


async def _sample(folder: Path, archive: Path | None) -> list[Record]:
    domains = ("Artificial intelligence", "Public health") if archive else (DOMAIN, "Ports")
    if not archive:
        reports = reports_between(START, START + timedelta(days=10), timedelta(hours=1))
        archive = folder / "news.jsonl"
        archive.write_text("".join(f"{report.model_dump_json()}\n" for report in reports))
    timed(NOWHERE, "backtest", archive, "--data", folder / "sample", "--domain", *domains)
    async with newsroom_at(folder / "sample") as room:
        return [record async for record in Served(room.log).read(f"{AGENT_PREFIX}>")]


@contextmanager
def _quick_nats(folder: Path) -> Iterator[str]:
    port = free_port(Settings(port=0))
    command = [str(find(NATS)), "-js", "-sd", str(folder), "-a", "127.0.0.1", "-p", str(port)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            yield f"nats://127.0.0.1:{port}"
        finally:
            server.terminate()


async def _copy(room: Newsroom, sample: list[Record]) -> None:
    head, subjects = await room.log.head(), {record.subject for record in sample}
    renamed = {subject: f"{AGENT_PREFIX}{uuid.uuid4()}" for subject in subjects}
    records = [
        Record(head + n, new := renamed[old], raw.replace(old.encode(), new.encode()))
        for n, (_, old, raw) in enumerate(sample, 1)
    ]
    for start in range(0, len(records), BATCH):
        head = await append_all(room.nats.jetstream(), records[start : start + BATCH], head)


async def _rebuilt(room: Newsroom, events: int) -> dict[str, float]:
    async with Redis.from_url(room.settings.redis_url or "") as redis:
        await redis.flushall()
        figures = timed(NOWHERE, "audit", "rebuild")
        memory = await redis.info("memory")
    return figures | {
        "events": events,
        "entries": await room.log.head(),
        "events_s": round(events / figures["seconds"]),
        "redis_mb": memory["used_memory"] >> 20,
    }


async def _measure(folder: Path, events: int, archive: Path | None) -> dict[str, object]:
    sample = await _sample(folder, archive)
    each, written = sum(len(record.entry().events) for record in sample), 0
    size = sum(len(record.raw) for record in sample)
    figures: dict[str, object] = {"bytes_an_event": size // each}
    with occupy(Settings(data=folder / "data")) as own, _quick_nats(folder / "log") as nats_url:
        os.environ |= {"NIGHTDESK_NATS_URL": nats_url, "NIGHTDESK_REDIS_URL": own.redis_url or ""}
        async with connect(Settings()) as room:
            for name, wanted in (("tenth", events // 10), ("whole", events)):
                while written < wanted:
                    await _copy(room, sample)
                    written += each
                figures[name] = await _rebuilt(room, written)
                print(figures[name], file=sys.stderr)
    return figures


def main(*, events: int = 1_000_000, archive: Path | None = None) -> None:
    logs.configure("text")
    load, archive = round(os.getloadavg()[0], 1), archive and archive.resolve()
    with away_from_home() as folder:
        print(json.dumps(uvloop.run(_measure(folder, events, archive)) | {"load_before": load}))


if __name__ == "__main__":
    run(main)
