from contextlib import AsyncExitStack, aclosing
from dataclasses import replace

import httpx
import pytest
from redis.asyncio import Redis

from services.gateway import views
from services.gateway.app import create_app
from services.gateway.store import Store
from shared.settings import Settings


@pytest.fixture
async def replica(room, monkeypatch):
    """Starts a gateway that has seen nothing yet."""
    monkeypatch.setattr(views, "PATIENCE_SECONDS", 0.05)
    async with AsyncExitStack() as stack:

        async def start(**changes):
            settings = Settings(**dict(room.settings) | {"operator_token": "open-sesame"} | changes)
            store = await stack.enter_async_context(aclosing(Store(settings)))
            app = create_app(replace(room, settings=settings, _journals={}), store)
            client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://wire")
            return await stack.enter_async_context(client)

        yield start


@pytest.fixture
async def client(replica):
    return await replica()


@pytest.fixture
async def redis(settings):
    async with Redis.from_url(settings.redis_url) as redis:
        yield redis


@pytest.fixture
def dead_redis(tmp_path):
    return f"unix://{tmp_path}/none"
