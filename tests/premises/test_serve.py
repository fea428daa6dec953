import os
import subprocess
from contextlib import ExitStack, suppress
from datetime import timedelta

import httpx

from nightdesk.front_door import free_port
from nightdesk.staff import STAFF
from services.discovery.archive import span
from shared.clock import ArchiveClock
from shared.settings import Settings
from tests.premises.wire import COMMAND, DEMO, eventually

PERSONA = {"name": "Harbour Light", "domain": "Ocean shipping and ports"}


def test_six_services_in_six_processes_file_a_dispatch_and_stop_on_sigterm(settings):
    port = free_port(Settings(port=0))
    clock = ArchiveClock(start=span(DEMO)[0] + timedelta(days=1), speed=10)
    variables = os.environ | {
        "NIGHTDESK_NATS_URL": settings.nats_url,
        "NIGHTDESK_REDIS_URL": settings.redis_url,
        "NIGHTDESK_PORT": str(port),
        "NIGHTDESK_ARCHIVE": str(DEMO),
        "NIGHTDESK_CLOCK": clock.model_dump_json(),
    }
    with ExitStack() as stack:
        web = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False)
        )
        services = []
        for name in (*STAFF, "gateway"):
            service = subprocess.Popen([*COMMAND, "serve", name], env=variables)
            services.append(stack.enter_context(service))
            stack.callback(service.kill)

        def init():
            with suppress(httpx.ConnectError):
                return web.post("/api/agent/init", json={"persona": PERSONA}).json()

        agent = eventually(init)
        eventually(lambda: web.get("/api/agent/feed", params=agent).json().get("posts"))
        for service in services:
            service.terminate()
        assert [service.wait(30) for service in services] == [0] * 6
