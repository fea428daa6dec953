"""The read models, for a command that cannot count on a running projector."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from services.gateway.projector import Projector
from shared.errors import NightdeskError
from shared.newsroom import Newsroom
from shared.runtime.faults import OUTAGES, cause_of


@asynccontextmanager
async def projector_for(room: Newsroom) -> AsyncIterator[Projector]:
    """Safe beside a running one: every write is conditional on the checkpoint."""
    projector = Projector(room)
    try:
        yield projector
    except OUTAGES as error:
        raise NightdeskError(f"NATS or Redis failed before the end. {cause_of(error)}") from None
    finally:
        await projector.stop()
