"""The eight arms, each one step from its parent, and the control."""

import operator
from dataclasses import dataclass, fields, replace
from typing import Any

from benchmarks.memory import parts
from services.memory.design import Design, by_kind
from services.memory.hop import one_hop
from services.memory.index import Index
from services.memory.selection import Budget
from services.memory.shelf import BUDGET
from services.memory.validity import lapse, superseding


@dataclass(frozen=True)
class Arm:
    name: str
    design: Design
    parent: "Arm | None" = None
    budget: Budget = BUDGET

    def child(self, name: str, **change: Any) -> "Arm":
        return Arm(name, replace(self.design, **change), self, self.budget)


def require_fair(arm: Arm, other: Arm) -> None:
    if arm.budget != other.budget:
        raise ValueError(f"{arm.name} and {other.name} have unequal budgets.")
    axes = [axis.name for axis in fields(Design)]
    differing = [axis for axis in axes if getattr(arm.design, axis) != getattr(other.design, axis)]
    if len(differing) != 1:
        raise ValueError(f"{arm.name} and {other.name} differ on {len(differing)} axes, not one.")


FLAT = Arm(
    "FlatTag",
    Design(
        representation=parts.one_store,
        retrieval=Index.search,
        consolidation=parts.as_filed,
        scope=operator.eq,
        forgetting=lapse,
    ),
)
TYPED = FLAT.child("TypedBasic", representation=by_kind)
TEMPORAL = TYPED.child("TypedTemporal", consolidation=superseding)
ARMS = (
    FLAT,
    TYPED,
    TEMPORAL,
    TEMPORAL.child("Hierarchical", consolidation=parts.summarising),
    TEMPORAL.child("GraphAssist", retrieval=one_hop),
    TEMPORAL.child("EpisodeOnly", representation=parts.episodes_only),
    TEMPORAL.child("FactOnly", representation=parts.facts_only),
    TEMPORAL.child("HybridLedger", forgetting=parts.by_ledger),
)
CONTROL = Arm(
    "Control",
    replace(FLAT.design, representation=parts.untyped, scope=parts.pooled, forgetting=parts.never),
)
"""It must leak, or the counts of leaks prove nothing."""
