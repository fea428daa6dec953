"""Makes glibc's allocator give back what a long run has freed. Other allocators are left alone."""

import asyncio
import ctypes
import platform

TRIM_SECONDS = 5
_M_ARENA_MAX = -8


async def keep_heap_small() -> None:
    """Start it before any thread: each would get a heap of its own, and keep it at its peak."""
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_ARENA_MAX, 1)
    while True:
        await asyncio.sleep(TRIM_SECONDS)
        libc.malloc_trim(0)
