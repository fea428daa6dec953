"""A suitable server from PATH, or else one fetched into the user's cache."""

import re
import shutil
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from nightdesk.locks import hold
from shared.errors import NightdeskError
from shared.newsroom import OLDEST_NATS


class Program(NamedTuple):
    name: str
    oldest: tuple[int, ...]
    fetcher: str
    """The module whose `fetch(prefix)` installs it in `prefix/bin`."""
    by_hand: str


NATS = Program(
    "nats-server",
    OLDEST_NATS,
    "nightdesk.servers.fetch_nats",
    "brew install nats-server"
    if sys.platform == "darwin"
    else "go install github.com/nats-io/nats-server/v2@latest",
)
REDIS = Program(
    "redis-server",
    (7, 0, 0),
    "nightdesk.servers.fetch_redis",
    "brew install redis" if sys.platform == "darwin" else "sudo apt-get install redis-server",
)


@cache
def find(program: Program) -> Path:
    on_path = shutil.which(program.name)
    if on_path and _suits(program, Path(on_path)):
        return Path(on_path).absolute()
    try:
        return _cached(program)
    except Exception as error:  # apt, HTTP and the conda solver share no base class.
        raise NightdeskError(
            f"Cannot fetch {program.name}: {str(error).strip() or repr(error)}\n"
            f"Put version {'.'.join(map(str, program.oldest))} or later on PATH: {program.by_hand}"
        ) from None


def _cached(program: Program) -> Path:
    shelf = user_cache_path("nightdesk", ensure_exists=True)
    prefix = shelf / program.name
    binary, complete = prefix / "bin" / program.name, prefix / ".complete"
    with hold(shelf / f"{program.name}.lock"):
        if not (complete.exists() and _suits(program, binary)):
            print(f"Fetching {program.name} into {prefix}, once.", file=sys.stderr)
            shutil.rmtree(prefix, ignore_errors=True)
            binary.parent.mkdir(parents=True)
            import_module(program.fetcher).fetch(prefix)
            if not _suits(program, binary):
                raise NightdeskError("what was fetched is too old, or does not run here.")
            complete.touch()
    return binary


def _suits(program: Program, binary: Path) -> bool:
    try:
        said = subprocess.run([binary, "--version"], capture_output=True, timeout=20).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    version = re.search(rb"(\d+)\.(\d+)\.(\d+)", said)
    return version is not None and tuple(map(int, version.groups())) >= program.oldest
