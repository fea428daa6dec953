"""Decides, once and as it arrives, which story a report belongs to."""

from datetime import datetime, timedelta

import numpy as np

from shared.embeddings import Vectors
from shared.entry import digest
from shared.links import page_key
from shared.report import Report

OPEN_FOR = timedelta(hours=72)
SAME = 0.68


def gist(report: Report) -> str:
    """What is embedded."""
    return f"{report.title}. {report.summary[:200]}" if report.summary else report.title


class Grouping:
    def __init__(self, dimensions: int) -> None:
        self._rows: dict[str, int] = {}
        self._open: list[tuple[str, datetime, Vectors]] = []
        self._centres = np.zeros((256, dimensions), np.float32)

    def place(self, report: Report, vector: Vectors) -> str:
        story = digest(page_key(report.url).encode())[:12]
        if self._open and report.kind == "news":
            near = self._centres[: len(self._open)] @ vector
            if near.max() >= SAME:
                story = self._open[int(near.argmax())][0]
        self.add(story, report, vector)
        return story

    def add(self, story: str, report: Report, vector: Vectors) -> None:
        if report.kind == "paper":
            return
        row = self._rows.setdefault(story, len(self._open))
        if row == len(self._open):
            self._open.append((story, report.published, np.zeros_like(vector)))
        if row == len(self._centres):
            self._centres = np.vstack([self._centres, np.zeros_like(self._centres)])
        total = self._open[row][2]
        total += vector
        self._centres[row] = total / np.linalg.norm(total)

    def forget(self, now: datetime) -> None:
        kept = [row for row, story in enumerate(self._open) if story[1] + OPEN_FOR > now]
        self._centres[: len(kept)] = self._centres[kept]
        self._open = [self._open[row] for row in kept]
        self._rows = {story[0]: row for row, story in enumerate(self._open)}
