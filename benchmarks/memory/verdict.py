"""Each arm against its parent, and the winner."""

from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy import stats

from benchmarks.memory.arms import Arm, require_fair
from benchmarks.memory.workload import Marks

FALSE_DISCOVERIES = 0.05
RESAMPLES = 4999


class Gain(NamedTuple):
    mean: float
    low: float
    high: float
    p: float
    """Once `gains` has returned it, adjusted by Benjamini and Hochberg."""


def gains(results: Mapping[str, Mapping[Arm, Marks]]) -> dict[tuple[str, Arm], Gain]:
    """By workload and arm. All the comparisons are one family."""
    raw = {
        (workload, arm): _gain(arm, arm.parent, marks)
        for workload, marks in results.items()
        for arm in marks
        if arm.parent
    }
    adjusted = stats.false_discovery_control([gain.p for gain in raw.values()])
    return {key: raw[key]._replace(p=float(p)) for key, p in zip(raw, adjusted, strict=True)}


def winner(marks: Mapping[Arm, Marks], gained: Mapping[Arm, Gain]) -> Arm:
    """The best recall among arms that leak nothing and have earned their step from the parent."""
    sound = [arm for arm, got in marks.items() if not got.stale_leaks + got.cross_agent_leaks]
    earned = [
        arm
        for arm in sound
        if arm.parent not in sound or (gained[arm].mean > 0 and gained[arm].p < FALSE_DISCOVERIES)
    ]
    return max(earned, key=lambda arm: fmean(marks[arm].recalls))


def _gain(arm: Arm, parent: Arm, marks: Mapping[Arm, Marks]) -> Gain:
    require_fair(arm, parent)
    ours, theirs = (marks[a].recall_by(lambda probe: probe.cluster) for a in (arm, parent))
    paired = np.array([ours[cluster] - theirs[cluster] for cluster in ours])
    if not paired.any():
        return Gain(0, 0, 0, 1)
    given = {"data": (paired,), "statistic": np.mean, "n_resamples": RESAMPLES, "rng": 0}
    low, high = stats.bootstrap(**given, method="percentile").confidence_interval
    p = stats.permutation_test(**given, permutation_type="samples").pvalue
    return Gain(float(paired.mean()), float(low), float(high), float(p))
