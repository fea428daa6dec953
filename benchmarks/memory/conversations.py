"""LoCoMo as a workload. A turn is an episode, its speaker the outlet, its session the dispatch."""

import json
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path
from typing import Any

from benchmarks.memory.workload import Probe, Workload
from services.memory.records import Record, entities

ADVERSARIAL = 5


def conversations(folder: Path) -> Workload:
    turns = [_record(turn) for turn in _rows(folder / "locomo_turns.jsonl")]
    probes = [
        Probe(
            agent=row["conversation"],
            query=row["question"],
            evidence=tuple(f"<{turn}>" for turn in dict.fromkeys(row["evidence"])),
            sort=f"category {row['category']}",
            cluster=row["id"],
        )
        for row in _rows(folder / "locomo_questions.jsonl")
        if row["category"] != ADVERSARIAL
    ]
    sessions = [list(session) for _, session in groupby(turns, lambda turn: turn.post)]
    return Workload("conversations", max(turn.at for turn in turns), sessions, probes)


def _rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def _record(turn: dict[str, Any]) -> Record:
    at = datetime.fromisoformat(turn["time"]).replace(tzinfo=UTC)
    session = f"{turn['conversation']} {turn['time']}"
    return Record(
        id=f"{turn['conversation']} {turn['id']}",
        kind="episode",
        scope=turn["conversation"],
        post=session,
        story=session,
        text=turn["text"],
        cues=turn["image_caption"] or "",
        entities=entities(turn["text"]),
        sources=(f"<{turn['id']}>",),
        by=(turn["speaker"],),
        at=at,
        valid_from=at,
    )
