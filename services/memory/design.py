"""The five choices that make a memory, and the ones that the experiment picked."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from services.memory.hop import one_hop
from services.memory.index import Hit, Index, Query
from services.memory.records import Record
from services.memory.validity import lapse, superseding


@dataclass(frozen=True, kw_only=True)
class Design:
    representation: Callable[[Record], tuple[str, Record] | None]
    """The store that a record goes in, if any, and in what form."""
    retrieval: Callable[[Index, Query, int], list[Hit]]
    consolidation: Callable[[Sequence[Record], Sequence[Record]], list[Record]]
    """What to keep of a dispatch's records, given the earlier ones that they touch."""
    scope: Callable[[str, str], bool]
    """Whether one agent may remember what another filed."""
    forgetting: Callable[[Record, Record | None, datetime], str | None]
    """Why a record, given its successor, may not be used at some time."""


def by_kind(record: Record) -> tuple[str, Record]:
    return record.kind, record


DEFAULT = Design(
    representation=by_kind,
    retrieval=one_hop,
    consolidation=superseding,
    scope=operator.eq,
    forgetting=lapse,
)
"""The only design that the service can run. Its rivals live with the experiment."""
