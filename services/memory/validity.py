"""Which record takes the place of which, and when a record may no longer be used."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from services.memory.records import Record
from shared.text.gist import figures, terms

SAME_CLAIM = 0.6


def superseding(new: Sequence[Record], earlier: Sequence[Record]) -> list[Record]:
    """`new` are one dispatch's records, and `earlier` those of its story and what it revises."""
    return [_superseding(record, _replaced(record, new, earlier)) for record in new]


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


def _replaced(record: Record, new: Sequence[Record], earlier: Sequence[Record]) -> list[Record]:
    if record.kind == "stance":
        return [e for e in earlier if e.stance and e.stance == record.revises]
    if not record.corrects:
        return [e for e in earlier if e.kind == record.kind == "fact" and _restates(record, e)]
    faulted = [e for e in earlier if e.post == record.revises]
    facts = [e for e in faulted if e.kind == "fact"]
    if record.kind == "fact":
        return sorted(facts, key=lambda e: _likeness(e, record))[-1:]
    # Where a correction gives no new wording for a page, nothing that rested on the page stands.
    lost = set(record.sources).difference(*(r.sources for r in new if r.kind == "fact"))
    return [e for e in faulted if e.kind == "episode" or (e in facts and lost & set(e.sources))]


def _superseding(record: Record, old: Sequence[Record]) -> Record:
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
