"""Runs the app on granian inside this one process, until SIGTERM or Ctrl-C."""

import asyncio
import gc
import signal
from collections.abc import Callable
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import partial

import uvloop
from granian.constants import Interfaces
from granian.server.embed.asyncio import Server

from services.gateway.app import create_app
from services.gateway.health.gauges import wire_gauges
from services.gateway.pages.assets import load_assets
from services.gateway.pages.rendering import compile_templates
from services.gateway.pages.stances import Move
from services.gateway.port import free_address
from services.gateway.store import Store
from services.gateway.views import Row, Stamped
from shared.entry import Entry
from shared.events.discovery import CycleLogged
from shared.events.writer import Published
from shared.exposure import require_terms
from shared.newsroom import Newsroom
from shared.runtime.arrival import once_connected
from shared.runtime.probes import Probes, probed
from shared.settings import Settings

MOST_CONNECTIONS = 4096
MOST_JOURNALS = 256
"""Folded agents kept in memory. One that drops out is read again from its snapshot."""


def serve(settings: Settings) -> None:
    require_terms(settings)
    with suppress(asyncio.CancelledError):
        uvloop.run(_serve(settings, *free_address(settings)))


async def _serve(settings: Settings, address: str, port: int) -> None:
    if starting := asyncio.current_task():
        _on_signal(starting.cancel)
    async with (
        aclosing(Store(settings)) as store,
        probed(settings) as probes,
        once_connected(settings) as room,
    ):
        server = Server(
            create_app(replace(room, most_journals=MOST_JOURNALS), store),
            address=address,
            port=port,
            interface=Interfaces.ASGINL,
            websockets=False,
            backlog=MOST_CONNECTIONS,
            log_enabled=False,
        )
        probes.room, probes.gauges = room, partial(wire_gauges, room, store)
        warm_up(room)
        # A full collection would walk all that start-up made, and hold every request meanwhile.
        gc.freeze()
        await _until_stopped(server, probes, settings.grace_seconds)


def warm_up(room: Newsroom) -> None:
    """What is made on first use, so that the first reader does not wait for it."""
    compile_templates()
    load_assets()
    for model in (Entry, Row, Stamped[Published], Stamped[CycleLogged], Move):
        model.model_rebuild()
    _ = room.agent("").snapshot_key


async def _until_stopped(server: Server, probes: Probes, grace_seconds: float) -> None:
    """Requests in hand are finished, but a reader who never hangs up is not waited for."""
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as grace:

            def stop() -> None:
                _on_signal(lambda: None)
                probes.excuse = "The gateway is stopping."
                server.stop()  # type: ignore[no-untyped-call]
                grace.reschedule(asyncio.get_running_loop().time() + grace_seconds)

            _on_signal(stop)
            await server.serve()


def _on_signal(action: Callable[[], object]) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, action)
