"""`nightdesk up`: the servers, the services in this process, and the gateway in another."""

import asyncio
from contextlib import aclosing, closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from prometheus_client import Metric

from nightdesk.launch.announcements import Announcer, warn_of_models
from nightdesk.launch.front_door import FrontDoor
from nightdesk.launch.running import stoppable, until_stopped
from nightdesk.opening import agent_for, archive_clock, persona_of
from nightdesk.premises import DataOption, data_folder, hang_sign, occupy, sole_up
from nightdesk.servers.tenancy import revive
from nightdesk.staff import STAFF, hire
from services.discovery.archive import span
from services.gateway.port import free_port
from services.gateway.store import Store
from shared.charter import Persona
from shared.embeddings import embedder
from shared.errors import NightdeskError
from shared.exposure import require_terms
from shared.newsroom import Newsroom, connect
from shared.runtime import logs, runner
from shared.runtime.probes import probed
from shared.runtime.roll_call import Duty
from shared.settings import Settings

WATCH_SECONDS = 1


def up(
    *,
    name: str | None = None,
    domain: str | None = None,
    data: DataOption = None,
    port: int | None = None,
    archive: Path | None = None,
) -> None:
    """Run everything, until Ctrl-C.

    Parameters
    ----------
    name
        With --domain, an agent to create if it is new.
    domain
        What that agent covers, such as "AI Security".
    port
        The gateway's port. Default: 8000. With 0, any free one.
    archive
        A JSON Lines file, or a folder of them, to use as the only source.
    """
    with stoppable():
        persona = persona_of(name, domain)
        settings = Settings.load(data=data, port=port, archive=archive)
        logs.configure(settings.log_format)
        require_terms(settings)
        own_servers = not settings.nats_url
        if own_servers != (not settings.redis_url):
            raise NightdeskError("Set both NIGHTDESK_NATS_URL and NIGHTDESK_REDIS_URL, or neither.")
        archive = settings.archive and settings.archive.resolve()
        times = span(archive) if archive else None
        with sole_up(data_folder(settings)):
            settings = settings.model_copy(update={"port": free_port(settings), "archive": archive})
            # Here, Ctrl-C can interrupt the download, and a failure comes before any link is shown.
            embedder(settings.embedding_model)
            with occupy(settings) as settled:
                until_stopped(
                    lambda: _work(settled, persona, times, own_servers), settings.grace_seconds
                )


async def _work(
    settings: Settings,
    persona: Persona | None,
    times: tuple[datetime, datetime] | None,
    own_servers: bool,
) -> None:
    async with probed(settings) as probes, connect(settings) as room:
        if times:
            clock = archive_clock(times[0], await room.log.stopped_at(), settings.clock)
            settings = settings.model_copy(update={"clock": clock})
            room = replace(room, settings=settings, clock=clock)
        await room.require_origin("archive" if times else "live")
        hang_sign(settings)
        with closing(FrontDoor(settings)) as door:
            staff = {Duty(name): hire(name, room) for name in STAFF}
            probes.room, probes.duties, probes.gauges = room, list(staff), lambda: _gauges(room)
            announcer = Announcer(room)
            agent_id = await agent_for(room, persona) if persona else None
            if not times:
                await announcer.watch_sources(agent_id)
            async with asyncio.TaskGroup() as tasks:
                for duty, service in staff.items():
                    tasks.create_task(runner.run(room, service, duty))
                tasks.create_task(warn_of_models(room))
                await door.opened()
                await announcer.ready(agent_id, times[1] if times else None)
                while True:
                    await asyncio.sleep(WATCH_SECONDS)
                    door.revive()
                    if own_servers:
                        revive(data_folder(settings))


async def _gauges(room: Newsroom) -> list[Metric]:
    # Imported only when someone scrapes, as it brings the web framework into this process.
    from services.gateway.health.gauges import wire_gauges

    async with aclosing(Store(room.settings)) as store:
        return await wire_gauges(room, store)
