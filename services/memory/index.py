"""One store of records, searched by meaning, by words, by context, by outlet and by time."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np

from services.memory.periods import Period
from services.memory.records import Record
from shared.embeddings import Vectors
from shared.text.prose import stems

K1, B = 1.2, 0.5
WORDS = 0.8
NEIGHBOURS = {-2: 0.3, -1: 0.5, 1: 0.3}
"""A sentence leans on those around it, and most on the one before, which names its subject."""
NAMED_OUTLET = IN_PERIOD = 0.2
REPORTED_WITHIN = timedelta(days=7)


@dataclass(frozen=True, kw_only=True)
class Query:
    terms: frozenset[str]
    vector: Vectors
    period: Period | None
    when: datetime
    """The time at which an answer must hold."""


class Card(NamedTuple):
    """A record with all that is slow to work out from it."""

    record: Record
    terms: list[str]
    vector: bytes
    """In half precision, as it is saved, so that a restored index gives the same scores."""


class Hit(NamedTuple):
    record: Record
    match: float
    """How well its own text answers: cosine, plus BM25 as a share of the query's weight."""
    score: float


class Index:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.mentions: Counter[str] = Counter()
        self._vectors = array("f")
        self._lengths, self._times, self._runs = array("f"), array("d"), array("i")
        # A term's rows, once for each time that it occurs.
        self._postings: dict[str, array[int]] = defaultdict(lambda: array("i"))
        self._by: dict[str, array[int]] = defaultdict(lambda: array("i"))

    def extend(self, cards: Sequence[Card]) -> None:
        halves = np.frombuffer(b"".join(card.vector for card in cards), np.float16)
        self._vectors.frombytes(halves.astype(np.float32).view(np.uint8).data)
        self.mentions.update(name for card in cards for name in card.record.entities)
        for row, (record, terms, _) in enumerate(cards, len(self.records)):
            same_post = row and self.records[-1].post == record.post
            self._runs.append(self._runs[-1] if same_post else row)
            self.records.append(record)
            self._lengths.append(len(terms))
            self._times.append(record.at.timestamp())
            for term in terms:
                self._postings[term].append(row)
            for name in record.by:
                self._by[name].append(row)

    def search(self, query: Query, most: int) -> list[Hit]:
        """Best first; of equals, the later."""
        vectors = np.frombuffer(self._vectors, np.float32).reshape(len(self.records), -1)
        # Not `@`: BLAS would wake its threads for a millisecond's work.
        match = np.einsum("rd,d->r", vectors, query.vector) + WORDS * self._bm25(query.terms)
        score = match + self._context(match)
        for name, rows in self._by.items():
            if (called := set(stems(name))) and called <= query.terms:
                score[np.array(rows)] += NAMED_OUTLET
        if period := query.period:
            times, end = np.array(self._times), period.end + REPORTED_WITHIN
            score[(times >= period.start.timestamp()) & (times < end.timestamp())] += IN_PERIOD
        best = np.argsort(score, kind="stable")[::-1][:most]
        return [Hit(self.records[row], float(match[row]), float(score[row])) for row in best]

    def _bm25(self, terms: frozenset[str]) -> Vectors:
        lengths = np.array(self._lengths)
        damping = K1 * (1 - B + B * lengths / (lengths.mean() or 1))
        scores, weight = np.zeros(len(lengths), np.float32), 0.0
        for term in sorted(terms):
            rows, counts = np.unique(
                np.array(self._postings.get(term, ()), int), return_counts=True
            )
            rarity = math.log(1 + (len(lengths) - len(rows) + 0.5) / (len(rows) + 0.5))
            scores[rows] += rarity * counts * (K1 + 1) / (counts + damping[rows])
            weight += rarity
        return scores / (weight or 1)

    def _context(self, match: Vectors) -> Vectors:
        runs, lift = np.array(self._runs), np.zeros_like(match)
        for offset, weight in NEIGHBOURS.items():
            beside = np.clip(np.arange(len(runs)) + offset, 0, len(runs) - 1)
            lift += weight * (runs[beside] == runs) * np.maximum(match[beside] - match, 0)
        return lift
