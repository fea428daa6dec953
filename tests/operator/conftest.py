import asyncio
from contextlib import aclosing
from dataclasses import replace

import httpx
import pytest

from nightdesk.cli import app
from services.gateway.app import create_app
from services.gateway.store import Store
from shared.settings import Settings
from tests.standins.receiver import Receiver

TOKEN = "open-sesame"


@pytest.fixture
def run(capsysbinary):
    """The command line, in this process. Returns what it wrote to standard output."""

    async def command(*words):
        capsysbinary.readouterr()
        words = [str(word) for word in words]
        await asyncio.to_thread(app, words, result_action="return_value", exit_on_error=False)
        return capsysbinary.readouterr().out.decode()

    return command


@pytest.fixture
def nightdesk(run, settings):
    return lambda *words: run(*words, "--data", settings.data)


@pytest.fixture
async def client(room):
    settings = Settings(**dict(room.settings) | {"operator_token": TOKEN})
    async with aclosing(Store(settings)) as store:
        transport = httpx.ASGITransport(create_app(replace(room, settings=settings), store))
        headers = {"authorization": f"Bearer {TOKEN}"}
        async with httpx.AsyncClient(
            transport=transport, base_url="http://w", headers=headers
        ) as it:
            yield it


@pytest.fixture
def receiver(monkeypatch):
    with Receiver() as running:
        monkeypatch.setenv("NIGHTDESK_DELIVER_HOOK", running.url)
        yield running
