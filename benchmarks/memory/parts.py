"""The parts that only the default's rivals use."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from services.memory.records import Record
from services.memory.validity import lapse, superseding

PROMOTED_EVERY = 3


def one_store(record: Record) -> tuple[str, Record]:
    return "all", record


def untyped(record: Record) -> tuple[str, Record]:
    return "all", replace(record, kind="fact", stance=None)


def episodes_only(record: Record) -> tuple[str, Record] | None:
    """With nothing else kept, an episode must show its whole copy."""
    whole = replace(record, text=f"{record.text} {record.cues}".strip(), cues="")
    return ("episode", whole) if record.kind == "episode" else None


def facts_only(record: Record) -> tuple[str, Record] | None:
    return ("fact", record) if record.kind == "fact" else None


def as_filed(new: Sequence[Record], _earlier: Sequence[Record]) -> list[Record]:
    return list(new)


def summarising(new: Sequence[Record], earlier: Sequence[Record]) -> list[Record]:
    """Every few episodes of a story are also promoted to one record of their openings."""
    told = [r for r in (*earlier, *new) if r.kind == "episode" and not r.id.endswith("/summary")]
    runs = zip(*[iter(told)] * PROMOTED_EVERY, strict=False)
    return superseding(new, earlier) + [
        replace(
            run[-1],
            id=f"{run[-1].id}/summary",
            text="; ".join(" ".join(episode.text.split()[:15]) for episode in run),
            cues="",
        )
        for run in runs
        if run[-1] in new
    ]


def by_ledger(record: Record, successor: Record | None, when: datetime) -> str | None:
    """Two time axes: what was true at `when`, by all that has been filed since."""
    backdated = successor and replace(successor, at=successor.valid_from)
    return lapse(replace(record, at=record.valid_from), backdated, when)


def never(_record: Record, _successor: Record | None, _when: datetime) -> None:
    return None


def pooled(_asker: str, _owner: str) -> bool:
    return True
