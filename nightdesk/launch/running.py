"""What `up` and `serve` share: run until told to stop, and end with a message if need be."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

import uvloop

from nightdesk.launch.heap import keep_heap_small
from shared.errors import NightdeskError

SIGNALS = (signal.SIGINT, signal.SIGTERM)
PATIENCE_SECONDS = 1.5


@contextmanager
def stoppable() -> Iterator[None]:
    """Ctrl-C and SIGTERM both unwind the block quietly."""
    for number in SIGNALS:
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield


def until_stopped(work: Callable[[], Awaitable[None]], grace_seconds: float) -> None:
    async def main() -> None:
        task = asyncio.ensure_future(work())
        loop = asyncio.get_running_loop()
        for number in SIGNALS:
            loop.add_signal_handler(number, task.cancel)
        await _see_out(task, grace_seconds)
        try:
            await task
        except asyncio.CancelledError:
            return
        except ExceptionGroup as group:
            raise mendable(group) or group from None

    keep_heap_small()
    uvloop.run(main())


async def _see_out(work: "asyncio.Task[None]", grace_seconds: float) -> None:
    """nats-py can swallow a cancellation, so once the grace is over, stragglers are told again."""
    while not (work.done() or work.cancelling()):
        await asyncio.wait([work], timeout=PATIENCE_SECONDS)
    await asyncio.wait([work], timeout=grace_seconds)
    while not (await asyncio.wait([work], timeout=PATIENCE_SECONDS))[0]:
        for task in asyncio.all_tasks():
            if task.cancelling():
                task.cancel()


def mendable(error: BaseException) -> NightdeskError | None:
    """The operator's part in a failure, however deep in task groups it lies."""
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(mendable, error.exceptions)), None)
    return error if isinstance(error, NightdeskError) else None
