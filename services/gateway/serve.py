"""Runs the app on granian inside this one process, until SIGTERM or Ctrl-C."""

import asyncio
import signal
import socket
from contextlib import aclosing, suppress

import uvloop
from granian.constants import Interfaces
from granian.server.embed.asyncio import Server

from services.gateway.app import create_app
from services.gateway.store import Store
from shared.errors import NightdeskError
from shared.newsroom import connect
from shared.settings import Settings

GRACE_SECONDS = 3
MOST_CONNECTIONS = 4096


def serve(settings: Settings) -> None:
    uvloop.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    address = _free_address(settings)
    async with aclosing(Store(settings)) as store, connect(settings) as room:
        server = Server(
            create_app(room, store),
            address=address,
            port=settings.port,
            interface=Interfaces.ASGINL,
            websockets=False,
            backlog=MOST_CONNECTIONS,
            log_enabled=False,
        )
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as grace:
                loop = asyncio.get_running_loop()

                def stop() -> None:
                    server.stop()  # type: ignore[no-untyped-call]
                    grace.reschedule(grace.when() or loop.time() + GRACE_SECONDS)

                for number in (signal.SIGTERM, signal.SIGINT):
                    loop.add_signal_handler(number, stop)
                await server.serve()
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, lambda: None)


def _free_address(settings: Settings) -> str:
    """Granian takes no host name, and would share a port with another wire and not say so."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        with socket.create_server((settings.host, settings.port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        raise NightdeskError(
            f"Cannot listen on {settings.host}, port {settings.port}: {error.strerror}"
        ) from None
