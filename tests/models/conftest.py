import pytest

from shared.events.models import ModelsEnabled
from shared.models.router import Models
from tests.standins.groq import KEY, Groq


@pytest.fixture
def groq(clock, monkeypatch):
    with Groq(clock) as running:
        monkeypatch.setenv("GROQ_BASE_URL", running.url)
        monkeypatch.setenv("GROQ_API_KEY", KEY)
        yield running


@pytest.fixture
def enable(room):
    async def record(provider="groq", **terms):
        terms = {"tiers": ("fast", "quality"), "daily_tokens": 400_000} | terms
        grant = ModelsEnabled(provider=provider, by="test", why="", **terms)
        await room.operator.append("operator", grant)

    return record


@pytest.fixture
async def models(room, groq, enable):
    await enable()
    return Models(room)
