"""Ends background tasks for certain."""

import asyncio
from collections.abc import Iterable
from typing import Any

PATIENCE_SECONDS = 1


async def end(tasks: Iterable["asyncio.Task[Any]"]) -> None:
    """nats-py and `wait_for` can swallow a cancellation, so a straggler is told again."""
    left = set(tasks)
    while left:
        for task in left:
            task.cancel()
        _, left = await asyncio.wait(left, timeout=PATIENCE_SECONDS)
