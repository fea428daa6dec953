"""The read models, for a command that cannot count on a running projector."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from services.gateway.projector import Projector
from shared.newsroom import Newsroom


@asynccontextmanager
async def projector_for(room: Newsroom) -> AsyncIterator[Projector]:
    """Safe beside a running one: every write is conditional on the checkpoint."""
    projector = Projector(room)
    try:
        yield projector
    finally:
        await projector.stop()
