"""Which record takes the place of which, and when a record may no longer be used."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from services.memory.records import Record
from shared.gist import figures, terms

SAME_CLAIM = 0.6


def superseding(new: Sequence[Record], earlier: Sequence[Record]) -> list[Record]:
    """`new` are one dispatch's records, and `earlier` those of its story and what it revises."""
    return [_superseding(record, [e for e in earlier if e.kind == record.kind]) for record in new]


def lapse(record: Record, successor: Record | None, when: datetime) -> str | None:
    """Why a record did not hold at `when`, as far as the agent then knew."""
    if successor and successor.at <= when:
        verb = "Reversed" if record.stance else "Corrected" if successor.corrects else "Overtaken"
        return f"{verb} on {successor.at:%Y-%m-%d} by dispatch {successor.post}."
    if record.at > when:
        return f"It was not filed until {record.at:%Y-%m-%d}."
    if record.valid_until and record.valid_until <= when:
        return f"Expired on {record.valid_until:%Y-%m-%d}."
    return None


def _superseding(record: Record, earlier: Sequence[Record]) -> Record:
    if record.kind == "stance":
        old = [e for e in earlier if e.stance == record.revises]
    elif record.kind == "episode":
        old = []
    elif record.corrects:
        faulted = [e for e in earlier if e.post == record.revises]
        old = sorted(faulted, key=lambda e: _likeness(e, record))[-1:]
    else:
        old = [e for e in earlier if _restates(record, e)]
    # What a correction says was already true when the error was filed.
    since = old[0].valid_from if old and record.corrects else record.valid_from
    return replace(record, supersedes=tuple(e.id for e in old), valid_from=since)


def _restates(new: Record, old: Record) -> bool:
    """The same claim with another figure: a toll that has risen, a price that has moved."""
    now, then = (set(figures(terms(record.text))) for record in (new, old))
    return bool(now - then and then - now) and _likeness(new, old) >= SAME_CLAIM


def _likeness(one: Record, other: Record) -> float:
    ours, theirs = (_wording(record) for record in (one, other))
    return len(ours & theirs) / (len(ours | theirs) or 1)


def _wording(record: Record) -> frozenset[str]:
    found = terms(record.text) - terms(" ".join((*record.by, "reports writes according")))
    return found - set(figures(found))
