"""What an arm is fed and asked, and how its answers are marked."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from statistics import fmean

from benchmarks.memory.arms import Arm
from services.memory.records import Record
from services.memory.shelf import Shelf
from shared.embeddings import Vectors
from shared.recall import Question

TOP = 10


@dataclass(frozen=True)
class Probe:
    agent: str
    query: str
    evidence: tuple[str, ...]
    """Each is looked for in a memory's text and sources, so no arm is marked by its own ids."""
    sort: str
    cluster: str
    """Questions in one cluster are not independent, and are resampled together."""
    as_of: datetime | None = None


@dataclass
class Workload:
    name: str
    now: datetime
    filings: list[list[Record]] = field(default_factory=list)
    probes: list[Probe] = field(default_factory=list)
    withdrawn: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """For each agent, the words that no longer hold."""


@dataclass
class Marks:
    probes: list[Probe]
    recalls: list[float] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)
    stale_leaks: int = 0
    cross_agent_leaks: int = 0
    abstention: float = 0

    def recall_by(self, key: Callable[[Probe], str]) -> dict[str, float]:
        groups = defaultdict(list)
        for probe, recall in zip(self.probes, self.recalls, strict=True):
            groups[key(probe)].append(recall)
        return {name: fmean(recalls) for name, recalls in sorted(groups.items())}


def sit(arm: Arm, load: Workload, unrelated: list[str], embed: Callable[[str], Vectors]) -> Marks:
    """Every shelf is offered every agent's filings, so only its scope keeps them out."""
    owners = {record.post: record.scope for filing in load.filings for record in filing}
    shelves = {a: Shelf(a, arm.design, embed, arm.budget) for a in sorted(set(owners.values()))}
    for shelf in shelves.values():
        for filing in load.filings:
            shelf.remember(filing)
    marks = Marks(load.probes)
    for probe in load.probes:
        question = Question(query=probe.query, limit=TOP, as_of=probe.as_of)
        embed(probe.query)
        began = time.thread_time()
        memories = shelves[probe.agent].recall(question, load.now).memories
        marks.milliseconds.append((time.thread_time() - began) * 1000)
        ours = [memory for memory in memories if owners[memory.post] == probe.agent]
        shown = "\n".join(f"{memory.text} {memory.sources}" for memory in ours)
        marks.recalls.append(fmean(evidence in shown for evidence in probe.evidence))
        marks.cross_agent_leaks += len(memories) - len(ours)
        if not probe.as_of:
            marks.stale_leaks += sum(words in shown for words in load.withdrawn[probe.agent])
    asked = list(shelves.values())
    marks.abstention = fmean(
        not asked[n % len(asked)].recall(Question(query=query), load.now).memories
        for n, query in enumerate(unrelated)
    )
    return marks
