"""The log on a server, or an export of it, read in the same way."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Protocol

from nightdesk.audit.export import Fault, Read, read_export
from nightdesk.premises import existing, newsroom_at
from shared.errors import NightdeskError
from shared.log import Log, Record


class Source(Protocol):
    def read(self, *subjects: str) -> AsyncIterator[Record]:
        """Each is a subject, or a prefix and `>`. Each one's records come in order."""
        ...


class Served:
    def __init__(self, log: Log) -> None:
        self._log = log

    async def read(self, *subjects: str) -> AsyncIterator[Record]:
        for subject in subjects:
            async for records in self._log.replay(0, subject):
                for record in records:
                    yield record


class Exported:
    """Refuses at the first damaged line, so that nothing is ever told from an altered file."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_file():
            raise NightdeskError(f"{path} is not a plain file, and it must be read twice.")
        self._path = path

    async def read(self, *subjects: str) -> AsyncIterator[Record]:
        prefixes = tuple(subject[:-1] for subject in subjects if subject.endswith(">"))
        for item in lines_of(self._path):
            if isinstance(item, Fault):
                raise NightdeskError(f"{self._path} is damaged, {item}")
            if item.record.subject in subjects or item.record.subject.startswith(prefixes):
                yield item.record


def lines_of(path: Path) -> Iterator[Read | Fault]:
    try:
        with path.open("rb") as file:
            yield from read_export(file)
    except OSError as error:
        raise NightdeskError(f"Cannot read {path}: {error.strerror}.") from None


@asynccontextmanager
async def source_at(file: Path | None, data: Path | None) -> AsyncIterator[Source]:
    """With a file, no server is started or reached."""
    if file:
        yield Exported(file)
    else:
        async with newsroom_at(existing(data)) as room:
            yield Served(room.log)
