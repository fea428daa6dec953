"""`nightdesk serve`: one service in this process."""

import asyncio

import structlog

from nightdesk.launch.announcements import warn_of_models
from nightdesk.launch.running import stoppable, until_stopped
from nightdesk.premises import DataOption, occupy
from nightdesk.staff import STAFF, hire
from shared.errors import NightdeskError
from shared.runtime import logs, runner
from shared.runtime.arrival import once_connected
from shared.runtime.probes import probed
from shared.runtime.roll_call import Duty
from shared.settings import Settings

CALL_MODELS = ("editor", "writer")


def serve(service: str, /, *, data: DataOption = None, port: int | None = None) -> None:
    """Run one service, as a container does.

    Parameters
    ----------
    service
        One of discovery, editor, writer, memory, projector, delivery and gateway.
    port
        The gateway's port. Default: 8000.
    """
    if service not in (names := (*STAFF, "gateway")):
        raise NightdeskError(f"There is no service {service!r}. Choose from {', '.join(names)}.")
    with stoppable():
        asked = Settings.load(data=data, port=port)
        logs.configure(asked.log_format)
        structlog.contextvars.bind_contextvars(service=service)
        with occupy(asked) as found:
            settings = found.model_copy(update={"host": asked.host, "port": asked.port})
            if service == "gateway":
                _gateway(settings)
            else:
                until_stopped(lambda: _work(service, settings), settings.grace_seconds)


def _gateway(settings: Settings) -> None:
    from services.gateway.serve import serve as serve_http

    serve_http(settings)


async def _work(name: str, settings: Settings) -> None:
    # Only discovery brings news in, so only it could mix fiction with a live wire.
    brings_news = name == "discovery"
    if brings_news and settings.archive and not settings.clock:
        raise NightdeskError(
            "With NIGHTDESK_ARCHIVE, give every service the same NIGHTDESK_CLOCK, "
            "or use `nightdesk up --archive`."
        )
    async with probed(settings) as probes, once_connected(settings, opens_log=brings_news) as room:
        probes.room, probes.duties = room, [duty := Duty(name)]
        async with asyncio.TaskGroup() as tasks:
            if name in CALL_MODELS:
                tasks.create_task(warn_of_models(room))
            await runner.run(room, hire(name, room), duty)
