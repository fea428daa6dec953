import json
from contextlib import ExitStack

import pytest

from shared.events.models import ModelsEnabled
from shared.models.providers import ModelSettings
from shared.models.router import Models
from tests.standins.chat import Anthropic, Compatible, Gemini, Ollama, OpenAI
from tests.standins.server import KEY
from tests.standins.systemone import SystemOne

STAND_INS = {
    "gemini": Gemini,
    "openai": OpenAI,
    "anthropic": Anthropic,
    "ollama": Ollama,
    "llamacpp": Ollama,
    "compatible": Compatible,
    "typesafe": SystemOne,
    "typesafe_gateway": SystemOne,
    "systemone": SystemOne,
}


@pytest.fixture(autouse=True)
def _none_of_the_developers_providers(monkeypatch):
    for provider in ModelSettings.load().providers.values():
        names = (provider.base_url_variable, provider.key_variable, *provider.other_key_variables)
        for name in filter(None, (*names, *(m.name_variable for m in provider.models.values()))):
            monkeypatch.delenv(name, raising=False)


@pytest.fixture
def serve(monkeypatch):
    """Points a shipped preset at its stand-in, and changes nothing else in it."""
    addresses = {}
    with ExitStack() as stack:

        def start(provider):
            running = stack.enter_context(STAND_INS[provider]())
            addresses[provider] = {"base_url": running.url + running.root}
            monkeypatch.setenv("NIGHTDESK_PROVIDERS", json.dumps(addresses))
            if variable := ModelSettings.load().providers[provider].key_variable:
                monkeypatch.setenv(variable, KEY)
            return running

        yield start


@pytest.fixture
def enable(room):
    async def record(provider="groq", **terms):
        terms = {"tiers": ("decision", "fast", "quality"), "daily_tokens": 400_000} | terms
        grant = ModelsEnabled(provider=provider, by="test", why="", **terms)
        await room.operator.append("operator", grant)

    return record


@pytest.fixture
async def models(room, groq, enable):
    await enable()
    return Models(room)
