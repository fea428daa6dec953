"""What `up` and `serve` share: run until told to stop, and end with a message if need be."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

import uvloop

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


def until_stopped(work: Callable[[], Awaitable[None]]) -> None:
    async def main() -> None:
        task = asyncio.ensure_future(work())
        loop = asyncio.get_running_loop()
        for number in SIGNALS:
            loop.add_signal_handler(number, task.cancel)
        await _see_out(task)
        try:
            await task
        except asyncio.CancelledError:
            return
        except ExceptionGroup as group:
            raise mendable(group) or group from None

    uvloop.run(main())


async def _see_out(work: "asyncio.Future[None]") -> None:
    """nats-py can swallow a cancellation, so once work is ending, stragglers are told again."""
    told: set[asyncio.Task[object]] = set()
    while not work.done():
        await asyncio.wait([work], timeout=PATIENCE_SECONDS)
        ending = {task for task in asyncio.all_tasks() if task.cancelling()}
        for task in ending & told:
            task.cancel()
        told = ending if work in ending else set()


def mendable(error: BaseException) -> NightdeskError | None:
    """The operator's part in a failure, however deep in task groups it lies."""
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(mendable, error.exceptions)), None)
    return error if isinstance(error, NightdeskError) else None
