"""Redis, which its makers ship only as source."""

from pathlib import Path

from nightdesk.servers import conda_forge


def fetch(prefix: Path) -> None:
    conda_forge.fetch(prefix, "redis-server >=7,<9")
