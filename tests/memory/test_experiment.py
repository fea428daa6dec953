from dataclasses import replace

import pytest

from benchmarks.memory.arms import ARMS, CONTROL, FLAT, TEMPORAL, TYPED, require_fair
from benchmarks.memory.history import history
from benchmarks.memory.workload import sit
from services.memory.design import DEFAULT
from services.memory.selection import Budget
from shared.embeddings import embedder
from shared.settings import Settings


def test_an_unequal_comparison_is_refused():
    for arm in ARMS[1:]:
        require_fair(arm, arm.parent)
    with pytest.raises(ValueError, match="2 axes"):
        require_fair(TEMPORAL, FLAT)
    with pytest.raises(ValueError, match="unequal budgets"):
        require_fair(replace(TYPED, budget=Budget(candidates=48)), FLAT)


def test_the_default_leaks_nothing_where_the_control_leaks():
    default = next(arm for arm in ARMS if arm.design == DEFAULT)
    load, embed = history(seed=3, firms=2), embedder(Settings().embedding_model).vector
    ours, control = (sit(arm, load, ["A recipe for plum jam"], embed) for arm in (default, CONTROL))
    assert (ours.stale_leaks, ours.cross_agent_leaks, ours.abstention) == (0, 0, 1)
    assert min(ours.recall_by(lambda probe: probe.agent).values()) > 0.7
    assert control.stale_leaks > 0
    assert control.cross_agent_leaks > 0
