"""Makes glibc's allocator give back what a long run has freed. Other allocators are left alone."""

import ctypes
import platform
import threading
import time

TRIM_SECONDS = 5
_M_ARENA_MAX = -8


def keep_heap_small() -> None:
    """Call it before starting threads: each would get a heap of its own, and keep its peak."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_ARENA_MAX, 1)
        threading.Thread(target=_trim, args=(libc,), daemon=True).start()


def _trim(libc: ctypes.CDLL) -> None:
    while True:
        time.sleep(TRIM_SECONDS)
        libc.malloc_trim(0)
