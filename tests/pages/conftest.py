import asyncio
import os
import shutil
import socket
from contextlib import aclosing, asynccontextmanager, suppress

import httpx
import pytest
from granian.constants import Interfaces
from granian.server.embed.asyncio import Server
from playwright.async_api import async_playwright

from services.gateway.app import create_app
from services.gateway.pages import event_stream
from services.gateway.store import Store
from tests.gateway.conftest import client, replica  # noqa: F401 (fixtures)


@pytest.fixture
async def site(room, monkeypatch):
    """The address of a gateway on a real socket, which streams and browsers need."""
    monkeypatch.setattr(event_stream, "LOOK_SECONDS", 0.02)
    async with aclosing(Store(room.settings)) as store, _served(create_app(room, store)) as address:
        yield address


@asynccontextmanager
async def _served(app):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = Server(app, port=port, interface=Interfaces.ASGINL, log_enabled=False)
    serving, address = asyncio.create_task(server.serve()), f"http://127.0.0.1:{port}"
    async with asyncio.timeout(20), httpx.AsyncClient(trust_env=False, verify=False) as http:
        while True:
            with suppress(httpx.ConnectError):
                await http.get(f"{address}/static/mark.svg")
                break
    try:
        yield address
    finally:
        server.stop()
        await asyncio.wait([serving], timeout=2)
        serving.cancel()


@pytest.fixture
async def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("There is no chromium on PATH. On Debian: apt-get install chromium")
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=program)
        yield launched
        await launched.close()
