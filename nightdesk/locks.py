"""File locks. The system frees them however their holder ends, so none is ever stale."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def hold(path: Path, *, shared: bool = False, wait: bool = True) -> Iterator[None]:
    """Without `wait`, raises BlockingIOError if someone is in the way."""
    with path.open("a") as file:
        mode = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
        fcntl.flock(file, mode if wait else mode | fcntl.LOCK_NB)
        yield


def is_held(path: Path) -> bool:
    try:
        with hold(path, wait=False):
            return False
    except BlockingIOError:
        return True
    except FileNotFoundError:
        return False
