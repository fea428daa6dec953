"""The `nightdesk` command."""

import io
import logging
import os
import signal
import sys

from cyclopts import App, Parameter

# Each is `nightdesk.commands.<name>:<name>`, imported only when it runs, so that --help is quick.
COMMANDS = {
    "up": "Run everything.",
    "serve": "Run one service, as a container does.",
    "backtest": "Run agents through an archive in simulated time.",
    "status": "Show each agent, and why it is quiet.",
    "tick": "Ask for a cycle now.",
    "verify": "Assert the HTTP contract against a deployment.",
    "models": "Allow, forbid or list model providers.",
    "read": "Print a source's items.",
    "stories": "Group an archive's items into stories.",
    "agent": "Create, list, pause, resume or delete agents; amend a charter.",
    "sources": "Add, list, remove, import or export sources.",
    "deliver": "Allow, forbid or list places that dispatches are sent to.",
    "audit": "Verify, explain, back up or replay the log.",
    "mcp": "Serve the wire to an MCP client, read-only.",
    "spec": "Print the OpenAPI or the AsyncAPI document.",
    "check": "Check claims against their sources.",
    "doctor": "Check servers, sources and models.",
}

app = App(
    name="nightdesk",
    help="A wire service that runs itself.",
    default_parameter=Parameter(negative=()),
)
for name, summary in COMMANDS.items():
    app.command(f"nightdesk.commands.{name}:{name}", name=name, help=summary)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # Unwinds, so that a command that is told to stop leaves no scratch folder behind.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        try:
            _log_to_standard_error()
            app()
        finally:
            _flush()
    except BrokenPipeError:
        sys.exit(128 + signal.SIGPIPE)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except Exception as error:
        from shared.errors import NightdeskError
        from shared.runtime.faults import OUTAGES, cause_of, first_of

        if isinstance(cause := first_of(error), NightdeskError):
            sys.exit(f"nightdesk: {cause}")
        if not isinstance(cause, OUTAGES):
            raise
        sys.exit(f"nightdesk: A disk or a server failed before the end. {cause_of(cause)}")


def _log_to_standard_error() -> None:
    """Left alone, structlog would put its lines among the results, such as into a backup."""
    if "--help" not in sys.argv and COMMANDS.keys() & sys.argv:
        from shared.runtime import logs

        logs.configure("text", logging.WARNING)


def _flush() -> None:
    try:
        print(end="", flush=True)
    except OSError:
        # Or Python would flush it again on the way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
