"""`nightdesk serve`: one service in this process."""

from typing import Literal

from nightdesk.premises import DataOption, occupy
from nightdesk.running import stoppable, until_stopped
from nightdesk.staff import hire
from shared import logs, runner
from shared.errors import NightdeskError
from shared.newsroom import connect
from shared.settings import Settings

Name = Literal["discovery", "editor", "writer", "memory", "projector", "gateway"]


def serve(service: Name, /, *, data: DataOption = None, port: int | None = None) -> None:
    """Run one service, as a container does.

    Parameters
    ----------
    service
        Which one.
    port
        The gateway's port. Default: 8000.
    """
    with stoppable():
        asked = Settings.load(data=data, port=port)
        logs.configure(asked.log_format)
        with occupy(asked) as settings:
            if service == "gateway":
                _gateway(settings.model_copy(update={"host": asked.host, "port": asked.port}))
            else:
                until_stopped(lambda: _work(service, settings))


def _gateway(settings: Settings) -> None:
    from services.gateway.serve import serve as serve_http

    serve_http(settings)


async def _work(name: str, settings: Settings) -> None:
    async with connect(settings) as room:
        if name == "discovery":
            if settings.archive and not settings.clock:
                raise NightdeskError(
                    "With NIGHTDESK_ARCHIVE, give every service the same NIGHTDESK_CLOCK, "
                    "or use `nightdesk up --archive`."
                )
            # Only discovery brings news in, so only it could mix fiction with a live wire.
            await room.require_origin("archive" if settings.archive else "live")
        await runner.run(room, [hire(name, room)])
