"""How alike two stories are, by meaning and by wording."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shared.embeddings import Vectors
from shared.report import Report
from shared.scripts import known_scripts, script_of
from shared.text.prose import stems

VectorOf = Callable[[str], Vectors]

REPORTS_COMPARED = 5
KEY_WORDS = 16
SAME_DAYS_LATER, SAME_NEWS = 1.0, 1.15
"""Likeness at which two stories are one, even with days between them, and beyond doubt."""


class Profile(NamedTuple):
    meaning: Vectors | None
    """None in a script that the model does not know, where everything means the same to it."""
    key_words: frozenset[str]

    def likeness(self, other: "Profile") -> float:
        """Meaning finds the subject; shared words tell one event from its neighbours."""
        shared = len(self.key_words & other.key_words) / KEY_WORDS
        if self.meaning is None or other.meaning is None:
            return 2 * shared
        return float(self.meaning @ other.meaning) + 0.5 * shared


def openings_of(reports: Sequence[Report]) -> tuple[str, ...]:
    return tuple(report.opening for report in reports[-REPORTS_COMPARED:])


@lru_cache(maxsize=1024)
def profile_of(texts: tuple[str, ...], vector_of: VectorOf) -> Profile:
    total = np.sum([vector_of(text) for text in texts], axis=0)
    used = Counter(word for text in texts for word in dict.fromkeys(stems(text)))
    legible = script_of(" ".join(texts)) in known_scripts(vector_of)
    meaning = total / np.linalg.norm(total) if legible else None
    return Profile(meaning, frozenset(dict(used.most_common(KEY_WORDS))))


@lru_cache(maxsize=2048)
def wording_of(title: str) -> frozenset[str]:
    return frozenset(stems(title))


def overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / max(len(one | other), 1)
