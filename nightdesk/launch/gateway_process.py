"""The gateway as `up`'s child, so that embedding never delays a reader."""

import os
import sys
import threading

import structlog

from nightdesk.launch.heap import keep_heap_small
from services.gateway.serve import serve
from shared.errors import NightdeskError
from shared.runtime import logs
from shared.settings import Settings


def _leave_with_parent() -> None:
    """Standard input is a pipe from `up`, which closes however `up` ends."""
    os.read(0, 1)
    os._exit(0)


if __name__ == "__main__":
    keep_heap_small()
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    try:
        settings = Settings.load()
        logs.configure(settings.log_format)
        structlog.contextvars.bind_contextvars(service="gateway")
        # The probes are `up`'s own.
        serve(settings.model_copy(update={"probe_port": None}))
    except NightdeskError as error:
        sys.exit(f"nightdesk: {error}")
