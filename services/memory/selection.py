"""Which of a search's candidates make the answer, and why the others do not."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from services.memory.index import Hit
from services.memory.records import Record
from shared.recall import CANDIDATES, LeftOut, Memory, Recollection
from shared.text.prose import tokens_in

BAR = 0.6
"""One candidate must match this well, or memory abstains."""
LOWER_BAR = 0.45
_QUARANTINED = "Its text gives orders to a model."

Standing = Callable[[Record], tuple[str | None, Record | None]]
"""Why a record may not be used, if so, and its successor."""


class Budget(NamedTuple):
    candidates: int = CANDIDATES
    tokens: int = 1200
    """Of all the memories in one answer."""
    records: int = 12_000
    """On one shelf: about five years of filing."""


def select(hits: Sequence[Hit], standing: Standing, limit: int, room: int) -> Recollection:
    if all(hit.match < BAR for hit in hits):
        return Recollection(abstained="Nothing that this agent has filed is related.")
    left_out: list[LeftOut] = []
    kept: dict[str, Memory] = {}
    for hit in (hit for hit in hits if hit.score >= LOWER_BAR):
        *passed, (record, why) = _succession(hit.record, standing)
        left_out += [
            LeftOut(kind=r.kind, post=r.post, why=w) for r, w in (*passed, (record, why)) if w
        ]
        # A stance that was said five times is one memory.
        key = f"stance {record.stance}" if record.stance else record.id
        if not why and key not in kept and tokens_in(record.text) <= room:
            kept[key] = _memory(record, hit)
            room -= tokens_in(record.text)
        if len(kept) == limit:
            break
    return Recollection(
        memories=tuple(kept.values()),
        left_out=tuple(dict.fromkeys(left_out)),
        abstained=None if kept else "All that is related has been left out.",
    )


def _succession(record: Record, standing: Standing) -> Iterator[tuple[Record, str | None]]:
    """A question that finds a withdrawn record is best answered by what replaced it."""
    while True:
        why, successor = standing(record)
        yield record, why or (_QUARANTINED if record.sensitivity != "public" else None)
        if not (why and successor):
            return
        record = successor


def _memory(record: Record, hit: Hit) -> Memory:
    return Memory(
        kind=record.kind,
        post=record.post,
        at=record.at,
        title=record.title,
        text=record.text,
        score=round(hit.score, 4),
        match=round(hit.match, 4),
        stance=record.stance,
        sources=record.sources,
        entities=record.entities,
        confidence=record.confidence,
        valid_from=record.valid_from,
        valid_until=record.valid_until,
    )
