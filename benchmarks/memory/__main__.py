"""`python -m benchmarks.memory DIR`, where DIR holds LoCoMo's turns and questions."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from statistics import fmean, quantiles

import cyclopts

from benchmarks.memory.arms import ARMS, CONTROL, Arm
from benchmarks.memory.conversations import conversations
from benchmarks.memory.history import history
from benchmarks.memory.verdict import Gain, gains, winner
from benchmarks.memory.workload import Marks, sit
from services.memory.design import DEFAULT
from shared.embeddings import embedder
from shared.settings import Settings

UNRELATED = 300


def main(folder: Path, /, *, seed: int = 1) -> None:
    """Run every arm on both workloads. Each workload's questions are the other's unrelated ones."""
    embed = cache(embedder(Settings.load().embedding_model).vector)
    talk, news = conversations(folder), history(seed)
    results: dict[str, dict[Arm, Marks]] = {}
    for load, other in ((talk, news), (news, talk)):
        unrelated = [probe.query for probe in other.probes[:: len(other.probes) // UNRELATED or 1]]
        results[load.name] = {arm: sit(arm, load, unrelated, embed) for arm in (*ARMS, CONTROL)}
    compared = gains(results)
    gained = {name: {a: g for (w, a), g in compared.items() if w == name} for name in results}
    for name, marks in results.items():
        _table(name, marks, gained[name])
    default = next(arm for arm in ARMS if arm.design == DEFAULT)
    on_talk, on_news = results[talk.name][default], results[news.name][default]
    summary = {
        "default": default.name,
        "winner": winner(results[news.name], gained[news.name]).name,
        "recall_at_10": round(fmean(on_talk.recalls), 4),
        "recall_by_conversation": _rounded(on_talk.recall_by(lambda probe: probe.agent)),
        "newsroom_recall_at_10": round(fmean(on_news.recalls), 4),
        "stale_leaks": on_talk.stale_leaks + on_news.stale_leaks,
        "cross_agent_leaks": on_talk.cross_agent_leaks + on_news.cross_agent_leaks,
        "abstention": round(min(on_talk.abstention, on_news.abstention), 4),
        "control_stale_leaks": results[news.name][CONTROL].stale_leaks,
        "control_cross_agent_leaks": results[news.name][CONTROL].cross_agent_leaks,
    }
    print(json.dumps(summary))


def _table(name: str, marks: Mapping[Arm, Marks], gained: Mapping[Arm, Gain]) -> None:
    print(f"{name:<14} recall  stale  cross abstain p95 ms  gain on its parent (95% interval)")
    for arm, got in marks.items():
        row = f"{arm.name:<14} {fmean(got.recalls):6.3f} {got.stale_leaks:6} "
        row += f"{got.cross_agent_leaks:6} {got.abstention:7.3f} "
        row += f"{quantiles(got.milliseconds, n=20)[-1]:6.1f}"
        if arm.parent and (gain := gained[arm]):
            row += f"  {gain.mean:+.3f} ({gain.low:+.3f}, {gain.high:+.3f}) on {arm.parent.name}"
            row += f", adjusted p {gain.p:.3f}"
        print(row)
    for arm, got in marks.items():
        print(f"{arm.name:<14}", _rounded(got.recall_by(lambda probe: probe.sort)))
    print()


def _rounded(recalls: Mapping[str, float]) -> dict[str, float]:
    return {name: round(recall, 3) for name, recall in recalls.items()}


if __name__ == "__main__":
    cyclopts.run(main)
