"""Reads the charter that a command was given."""

import sys
from pathlib import Path

from services.gateway.charter_yaml import MOST_BYTES, from_yaml
from shared.charter import Charter
from shared.errors import NightdeskError


def read_charter(path: Path) -> Charter:
    """`-` is standard input."""
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            return from_yaml(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise NightdeskError(f"Cannot read {path}: {error.strerror}.") from None
