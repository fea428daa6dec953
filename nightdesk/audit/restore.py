"""Puts an export's bytes into an empty log, in their order."""

from collections.abc import Callable
from pathlib import Path

from nightdesk.audit.sources import Exported, Served
from shared.entry import LOG_SUBJECTS
from shared.errors import NightdeskError
from shared.log import Conflict, Log


async def restore(log: Log, path: Path, resume: bool, advance: Callable[[], None]) -> int:
    """Returns how many entries it appended. Wherever it is stopped, the log is a true start."""
    if not resume and await log.last():
        raise NightdeskError(
            "The log is not empty. Import into a new --data folder, or give --resume to finish "
            "an import that was interrupted."
        )
    wanted, last, appended = Exported(path).read(LOG_SUBJECTS), dict[str, int](), 0
    async for held in Served(log).read(LOG_SUBJECTS):
        record = await anext(wanted, None)
        if not record or (record.subject, record.raw) != (held.subject, held.raw):
            raise NightdeskError(
                f"The log is not the start of this export: message {held.position} differs. "
                "Nothing was changed. Import into a new --data folder."
            )
        last[held.subject] = held.position
        advance()
    async for record in wanted:
        try:
            after = last.get(record.subject, 0)
            last[record.subject] = await log.append(record.subject, record.raw, after)
        except Conflict:
            raise NightdeskError(
                "A running service wrote to the log during the import. Stop the wire, and import "
                "into a new log."
            ) from None
        appended += 1
        advance()
    return appended
