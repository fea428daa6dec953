"""Where the gateway may listen. Granian would share a port with another wire, and not say so."""

import errno
import socket
import time

from shared.errors import NightdeskError
from shared.settings import Settings


def free_address(settings: Settings) -> tuple[str, int]:
    """Port 0 means any. Waits a moment, because a killed `up`'s gateway may still be leaving."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    deadline = time.monotonic() + 1
    while True:
        try:
            with socket.create_server((settings.host, settings.port), family=family) as trial:
                return trial.getsockname()[:2]  # type: ignore[no-any-return]
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise NightdeskError(
                    f"Cannot listen on {settings.host} port {settings.port}: {error.strerror}. "
                    "Check NIGHTDESK_HOST and --port."
                ) from None
            if time.monotonic() > deadline:
                raise NightdeskError(
                    f"Cannot listen on {settings.host}. Port {settings.port} is in use: "
                    "choose another with --port or NIGHTDESK_PORT."
                ) from None
        time.sleep(0.1)


def free_port(settings: Settings) -> int:
    return free_address(settings)[1]
