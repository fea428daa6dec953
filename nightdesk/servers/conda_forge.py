"""Programs from conda-forge, which needs no root."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rattler import VirtualPackage, install, solve


def fetch(prefix: Path, *packages: str) -> None:
    # In a thread of its own, because the caller's may already be running an event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, _install(prefix, packages)).result()


async def _install(prefix: Path, packages: tuple[str, ...]) -> None:
    records = await solve(["conda-forge"], packages, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=False)
