"""Real servers for each test, and none of the developer's own settings, keys or data."""

import os
import re
from datetime import UTC, datetime

import pytest

from nightdesk.premises import occupy
from services.gateway.projector import Projector
from shared.clock import SimulatedClock
from shared.newsroom import connect
from shared.settings import Settings
from tests.standins.groq import KEY, Groq

THEIRS = re.compile(r"NIGHTDESK_.*|GROQ_.*|.*_API_KEY|CRON_SECRET|GITHUB_ACTIONS", re.IGNORECASE)


@pytest.fixture(scope="session", autouse=True)
def _away_from_home(tmp_path_factory):
    """For the whole session, so that fixtures of any scope are covered."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if THEIRS.fullmatch(name):
                patch.delenv(name)
        patch.setenv("NIGHTDESK_DEFAULT_SOURCES", "false")
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("home")))
        patch.chdir(tmp_path_factory.mktemp("no-dotenv"))
        yield


@pytest.fixture
def settings(tmp_path_factory):
    """A fresh NATS and Redis. A command given `--data settings.data` finds the same ones."""
    with occupy(Settings(data=tmp_path_factory.mktemp("data"))) as settled:
        yield settled


@pytest.fixture
def clock():
    return SimulatedClock(datetime(2026, 3, 2, 9, tzinfo=UTC))


@pytest.fixture
async def room(settings, clock):
    async with connect(settings, clock) as connected:
        yield connected


@pytest.fixture
async def projector(room):
    projector = Projector(room)
    yield projector
    await projector.stop()


@pytest.fixture
def groq(clock, monkeypatch):
    """The stand-in, with its address and key set. Nothing has enabled it."""
    with Groq(clock) as running:
        monkeypatch.setenv("GROQ_BASE_URL", running.url)
        monkeypatch.setenv("GROQ_API_KEY", KEY)
        yield running
