"""What several benchmarks set up: a newsroom on servers of its own, and varied domains."""

import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from itertools import cycle
from pathlib import Path

from nightdesk.premises import premises
from shared.clock import Clock
from shared.newsroom import Newsroom, connect
from shared.settings import Settings

SUBJECTS = (
    "Artificial intelligence", "Space exploration", "Electric vehicles", "Public health",
    "Climate and energy", "Cybersecurity", "Shipping", "Football", "Central banks",
    "Semiconductors", "Film", "Video games", "Astronomy", "Defence", "Elections", "Robotics",
    "Cryptocurrency", "Aviation", "Education", "Agriculture", "Housing", "Music", "Privacy",
    "Biotechnology", "Beekeeping",
)  # fmt: skip
ANGLES = ("", " in Europe", " policy", " research", " in Asia", " business", " and the law")


def domains() -> Iterator[str]:
    return cycle(subject + angle for angle in ANGLES for subject in SUBJECTS)


@asynccontextmanager
async def scratch_newsroom(clock: Clock, archive: Path | None = None) -> AsyncIterator[Newsroom]:
    with tempfile.TemporaryDirectory(prefix="nightdesk-") as scratch:
        own = {"nats_url": None, "redis_url": None, "archive": archive, "data": Path(scratch)}
        settings = Settings.load().model_copy(update=own)
        async with premises(settings) as settings, connect(settings, clock) as room:
            yield room
