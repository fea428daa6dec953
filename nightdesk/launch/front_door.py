"""`up`'s side of the gateway: its address, its process and its readiness."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress

import httpx
import structlog

from nightdesk.tether import stop
from shared.errors import NightdeskError
from shared.settings import Settings

HANDED_ON = ("data", "nats_url", "redis_url", "host", "port", "archive")
logger = structlog.get_logger()


def address(settings: Settings) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    return f"http://[{host}]:{settings.port}" if ":" in host else f"http://{host}:{settings.port}"


class FrontDoor:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._process = self._start()

    async def opened(self) -> None:
        async with httpx.AsyncClient(base_url=address(self._settings), trust_env=False) as web:
            while self._process.poll() is None:
                with suppress(httpx.TransportError):
                    if (await web.get("/api/health")).is_success:
                        return
                await asyncio.sleep(0.05)
        raise NightdeskError("The gateway could not start.")

    def revive(self) -> None:
        if self._process.poll() is not None:
            logger.warning("gateway ended; starting it again", status=self._process.returncode)
            self.close()
            self._process = self._start()

    def close(self) -> None:
        with self._process:
            stop([self._process])

    def _start(self) -> "subprocess.Popen[bytes]":
        settings = self._settings
        values = {name: getattr(settings, name) for name in HANDED_ON}
        values["clock"] = settings.clock and settings.clock.model_dump_json()
        handed = {f"NIGHTDESK_{name.upper()}": str(v) for name, v in values.items() if v}
        return subprocess.Popen(
            [sys.executable, "-Pm", "nightdesk.launch.gateway_process"],
            env=os.environ | handed,
            stdin=subprocess.PIPE,
            stdout=sys.stderr,
            start_new_session=True,
        )
