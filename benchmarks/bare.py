"""What the feed is measured against: a Litestar handler that returns a file's bytes.

It runs on granian and uvloop as the gateway does, and reads nothing of the request.
"""

from pathlib import Path

import uvloop
from cyclopts import run
from granian.constants import Interfaces
from granian.server.embed.asyncio import Server
from litestar import Litestar, MediaType, get


def main(file: Path, *, port: int) -> None:
    body = file.read_bytes()

    @get("/api/agent/feed", media_type=MediaType.JSON)
    async def feed() -> bytes:
        return body

    async def serve() -> None:
        app = Litestar([feed], openapi_config=None, logging_config=None)
        await Server(
            app, port=port, interface=Interfaces.ASGINL, websockets=False, log_enabled=False
        ).serve()

    uvloop.run(serve())


if __name__ == "__main__":
    run(main)
