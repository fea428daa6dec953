"""How fast each page answers for an old, busy agent: `python -m benchmarks.pages`.

A real gateway process on real NATS and Redis is asked for each page in turn, one request at a time,
compressed and with no ETag. `first_ms` is the request that finds the gateway cold; `cpu_ms` is the
gateway's own processor time a request, which holds still on a busy machine.
"""

import asyncio
import json
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from string import ascii_lowercase

import httpx
import psutil

from nightdesk.premises import occupy
from services.editor.house_charter import house_charter
from services.gateway.projector import Projector
from shared.charter import Persona
from shared.clock import SimulatedClock
from shared.events import Event
from shared.events.discovery import CandidateFound, CycleLogged
from shared.events.editor import HOUSE, CharterWritten, Held, Selected, Spiked
from shared.events.stances import StanceTaken
from shared.events.writer import Passage, Published, Sentence
from shared.newsroom import connect
from shared.report import Report
from shared.settings import Settings

DISPATCHES, SPIKES_EACH, REQUESTS = 1000, 50, 100
BETWEEN_DISPATCHES = timedelta(hours=8)
_dice = random.Random(7)
_WORDS = ["".join(_dice.choices(ascii_lowercase, k=_dice.randint(3, 9))) for _ in range(5000)]


def _prose(words: int) -> str:
    return " ".join(_dice.choices(_WORDS, k=words)).capitalize() + "."


def _post_id(number: int) -> str:
    return str(uuid.UUID(int=number))


def _slot(number: int, now: datetime) -> Iterator[Event]:
    """Eight hours of a newsroom, ending in a dispatch as long as a model's."""
    yield CycleLogged(trigger="clock", outcome="found", why=_prose(8), screened=600, found=52)
    for place in range(SPIKES_EACH + 2):
        story, title, url = f"{number}-{place}", _prose(11), f"https://example.com/{number}/{place}"
        report = Report(
            url=url, publisher="Example", title=title, summary=_prose(30), published=now
        )
        yield CandidateFound(story=story, beat="Ports", fit=0.5, outlets=1, reports=(report,))
        verdict = {"story": story, "title": title, "url": url, "outlets": 1, "score": place}
        verdict |= {"reason": _prose(18), "judge": HOUSE, "until": now}
        kind = Spiked if place < SPIKES_EACH else Held if place == SPIKES_EACH else Selected
        yield kind.model_validate(verdict)
    sentences = tuple(Sentence(text=_prose(24), kind="fact", passages=(n,)) for n in range(8))
    yield Published(
        id=_post_id(number),
        story=story,
        kind="dispatch" if number % 5 else "follow_up",
        refers_to=None if number % 5 else _post_id(number - 3),
        beat="Ports",
        title=title,
        text="Harbour " + " ".join(sentence.text for sentence in sentences),
        rationale=_prose(90),
        sources=(url,),
        sentences=sentences,
        passages=tuple(Passage(url=url, publisher="Example", text=_prose(30)) for _ in sentences),
        author=HOUSE,
    )
    yield StanceTaken(post=_post_id(number), text=_prose(20))


async def _fill(settings: Settings) -> str:
    clock = SimulatedClock(datetime.now(UTC) - DISPATCHES * BETWEEN_DISPATCHES)
    async with connect(settings, clock) as room:
        persona = Persona(name="Harbour Light", domain="Ocean shipping and ports")
        journal = room.agent(agent := await room.create_agent(persona, "benchmark"))
        charter = CharterWritten(charter=house_charter(persona), author=HOUSE)
        await journal.append("benchmark", charter)
        for number in range(1, DISPATCHES + 1):
            clock.moment += BETWEEN_DISPATCHES
            await journal.append("benchmark", *_slot(number, clock.moment))
        projector = Projector(room)
        await projector.round()
        await projector.stop()
        return agent


@contextmanager
def _gateway(settings: Settings) -> Iterator[tuple[httpx.Client, psutil.Process]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    given = {"NATS_URL": settings.nats_url, "REDIS_URL": settings.redis_url, "PORT": port}
    variables = os.environ | {f"NIGHTDESK_{name}": str(value) for name, value in given.items()}
    process = subprocess.Popen(
        [sys.executable, "-m", "nightdesk", "serve", "gateway"], env=variables
    )
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http:
            while process.poll() is None:
                with suppress(httpx.ConnectError):
                    http.get("/static/mark.svg")
                    break
                time.sleep(0.1)
            yield http, psutil.Process(process.pid)
    finally:
        process.terminate()
        process.wait()


def _timed(http: httpx.Client, gateway: psutil.Process, path: str) -> dict[str, float]:
    first = http.get(path).raise_for_status()
    before = sum(gateway.cpu_times()[:2])
    replies = (http.get(path).raise_for_status() for _ in range(REQUESTS))
    times = [reply.elapsed.total_seconds() for reply in replies]
    seconds = {
        "first_ms": first.elapsed.total_seconds(),
        "p50_ms": statistics.median(times),
        "p95_ms": statistics.quantiles(times, n=20)[-1],
        "cpu_ms": (sum(gateway.cpu_times()[:2]) - before) / REQUESTS,
    }
    sent = {"bytes": first.num_bytes_downloaded}
    return {name: round(1000 * value, 1) for name, value in seconds.items()} | sent


def main() -> None:
    with tempfile.TemporaryDirectory() as data, occupy(Settings(data=Path(data))) as settings:
        agent = asyncio.run(_fill(settings))
        paths = {
            "front": "/",
            "newsroom": f"/newsroom/{agent}",
            "newsroom, deep in the spike": f"/newsroom/{agent}?spike=150",
            "wire": f"/wire/{agent}",
            "wire, oldest page": f"/wire/{agent}?before=11",
            "search, matching all": f"/wire/{agent}?q=harbour",
            "dispatch": f"/wire/{agent}/dispatch/{_post_id(2)}",
            "atom": f"/wire/{agent}/feed.atom",
            "json feed": f"/wire/{agent}/feed.json",
        }
        with _gateway(settings) as (http, gateway):
            pages = {name: _timed(http, gateway, path) for name, path in paths.items()}
    print(
        json.dumps({"dispatches": DISPATCHES, "spikes": DISPATCHES * SPIKES_EACH, "pages": pages})
    )


if __name__ == "__main__":
    main()
