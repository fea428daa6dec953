"""`nightdesk mcp`."""

import signal
from contextlib import aclosing

from nightdesk.premises import DataOption, existing, newsroom_at
from nightdesk.projecting import projector_for
from nightdesk.reading_room import ReadingRoom, server_for
from services.gateway.store import Store
from services.gateway.views import Views


async def mcp(*, data: DataOption = None) -> None:
    """Serve the wire to an MCP client, read-only, over standard input and output."""
    # Unwinding would wait for the thread that reads standard input. The servers stop by themselves.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    async with (
        newsroom_at(existing(data)) as room,
        projector_for(room) as projector,
        aclosing(Store(room.settings)) as store,
    ):
        await server_for(ReadingRoom(room, Views(room.log, store), projector)).run_stdio_async()
