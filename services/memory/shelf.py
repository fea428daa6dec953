"""One agent's memory. The same dispatches in the same order always give the same answers."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime

import numpy as np

from services.memory.design import Design
from services.memory.index import Card, Hit, Index, Query
from services.memory.periods import period_of
from services.memory.records import Record
from services.memory.selection import Budget, select
from shared.embeddings import Vectors
from shared.recall import Question, Recollection
from shared.text.prose import stems

BUDGET = Budget()
KEPT_WHEN_FULL = 0.9
ON_THE_SUBJECT = 0.35


class Shelf:
    def __init__(
        self, agent: str, design: Design, embed: Callable[[str], Vectors], budget: Budget = BUDGET
    ) -> None:
        self._agent, self._design, self._embed, self._budget = agent, design, embed, budget
        self.beliefs: tuple[str, ...] = ()
        self.restore(())

    def restore(self, cards: Sequence[tuple[str, Card]]) -> None:
        self.cards: list[tuple[str, Card]] = []
        """Oldest first, each with its store."""
        self._stores: dict[str, Index] = defaultdict(Index)
        self._threads: dict[str, list[Record]] = defaultdict(list)
        self._successors: dict[str, Record] = {}
        self._place(cards)

    def remember(self, records: Sequence[Record]) -> None:
        """Takes the records of one dispatch."""
        ours = [record for record in records if self._design.scope(self._agent, record.scope)]
        touched = sorted({key for r in ours for key in (r.story, r.revises) if key})
        earlier = {r.id: r for key in touched for r in self._threads.get(key, ())}
        for made in self._design.consolidation(ours, list(earlier.values())):
            if placed := self._design.representation(made):
                store, record = placed
                vector = self._embed(record.searched).astype(np.float16).tobytes()
                self._place([(store, Card(record, stems(record.searched), vector))])
        if len(self.cards) > self._budget.records:
            self._make_room()

    def recall(self, question: Question, now: datetime) -> Recollection:
        query = Query(
            terms=frozenset(stems(question.query)),
            vector=self._embed(question.query),
            period=period_of(question.query, now),
            when=question.as_of or now,
        )
        stores, most = self._stores.values(), self._budget.candidates
        found = (hit for store in stores for hit in self._design.retrieval(store, query, most))
        hits: list[Hit] = sorted(found, key=lambda hit: -hit.score)[:most]

        def standing(record: Record) -> tuple[str | None, Record | None]:
            successor = self._successors.get(record.id)
            return self._design.forgetting(record, successor, query.when), successor

        answer = select(hits, standing, question.limit, self._budget.tokens)
        beliefs = (b for b in self.beliefs if self._embed(b) @ query.vector >= ON_THE_SUBJECT)
        return answer.model_copy(update={"beliefs": tuple(beliefs)})

    def _place(self, cards: Sequence[tuple[str, Card]]) -> None:
        self.cards += cards
        for name in dict.fromkeys(store for store, _ in cards):
            self._stores[name].extend([card for store, card in cards if store == name])
        for _, card in cards:
            self._link(card.record)

    def _link(self, record: Record) -> None:
        for key in {record.story, record.post, record.stance or record.post}:
            self._threads[key].append(record)
        for old in record.supersedes:
            if not (later := self._successors.get(old)):
                self._successors[old] = record
            elif record.corrects and not later.corrects:
                # Correcting a figure that has since been overtaken does not bring it back.
                self._successors |= {old: record, record.id: later}

    def _make_room(self) -> None:
        """Oldest first, so that nothing outlives the record that supersedes it."""
        self.restore(self.cards[-int(self._budget.records * KEPT_WHEN_FULL) :])
