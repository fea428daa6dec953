"""Each item is embedded, grouped and stored once, for all agents."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from itertools import islice
from typing import cast

import numpy as np
from pydantic import ConfigDict

from services.discovery.grouping import OPEN_FOR, Grouping
from services.discovery.items import Item
from services.discovery.sightings import marks_of, revised
from services.discovery.stories import Stories
from shared.clippings import Article
from shared.embeddings import Embedder, Vectors
from shared.frozen import Frozen
from shared.newsroom import Newsroom
from shared.report import Report
from shared.scripts import known_scripts

BATCH = 50  # of the largest items allowed, these still fit one message
KNOWN_FOR = timedelta(days=30)  # a feed without dates would otherwise bring its items back as new
TIDY_EVERY = timedelta(hours=1)
_FIELDS = set(Report.model_fields)


class Batch(Frozen):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    model: str
    reports: tuple[Report, ...] = ()
    stories: tuple[str, ...] = ()
    vectors: bytes = b""
    owner: str = ""
    revisions: tuple[Report, ...] = ()


class Intake:
    def __init__(self, room: Newsroom, stories: Stories, embedder: Embedder) -> None:
        self._room, self._stories, self._embedder = room, stories, embedder
        self._grouping = Grouping(embedder.dimensions, known_scripts(embedder.vector))
        self._known: set[int] = set()
        self._known_by_day: dict[date, list[int]] = defaultdict(list)
        self._unstored: Batch | None = None
        self._tidied = room.clock.now()
        self._turn = asyncio.Lock()

    async def restore(self) -> None:
        now = self._room.clock.now()
        async for records in self._room.clippings.items():
            for record in records:
                await self._restore(Batch.model_validate_json(record.raw), now)
        self._forget(now)

    async def take(self, items: Iterable[Item], owner: str = "") -> list[Report]:
        """Returns those that were new and fresh."""
        taken: list[Report] = []
        now = self._room.clock.now()
        fresh = (item for item in items if item.report.stale_at > now)
        while True:
            # The turn is given up between batches, so that a long feed holds up no other.
            async with self._turn:
                await self._store()
                if now - self._tidied >= TIDY_EVERY:
                    self._forget(now)
                if not (batch := list(islice(fresh, BATCH))):
                    return taken
                new, again = self._sift(batch, owner)
                await self._group(new, owner, now)
                await self._revise([] if owner else again, now)
                taken += (item.report for item in new)

    def _sift(self, items: list[Item], owner: str) -> tuple[list[Item], list[Item]]:
        """The new and the known. Of two items for one page, the one that says more is first."""
        new, again, met = [], [], set[int]()
        for item in sorted(items, key=lambda item: -len(item.report.summary)):
            marks = marks_of(item.report, owner)
            if any(mark in self._known or mark in met for mark in marks):
                again.append(item)
            else:
                new.append(item)
                met.update(marks)
        return sorted(new, key=lambda item: item.report.published), again

    async def _group(self, items: list[Item], owner: str, now: datetime) -> None:
        if not items:
            return
        for item in items:
            await self._keep_text(item, now)
        reports = tuple(item.report for item in items)
        vectors = await self._embedder.embed_aside([report.opening for report in reports])
        self._learn(reports, owner)
        self._unstored = Batch(
            model=self._embedder.model,
            reports=reports,
            stories=tuple(self._grouping.place(reports, vectors)),
            vectors=vectors.tobytes(),
            owner=owner,
        )
        await self._store()

    async def _revise(self, items: list[Item], now: datetime) -> None:
        latest: dict[str, Report] = {}
        for item in items:
            first = self._stories.report_of(item.report.url)
            if first and (report := revised(latest.get(first.url, first), item.report)):
                latest[report.url] = report
                await self._keep_text(item, now)
        if latest:
            self._unstored = Batch(model=self._embedder.model, revisions=(*latest.values(),))
            await self._store()

    async def _keep_text(self, item: Item, now: datetime) -> None:
        """A text that was read is never replaced: a dispatch may rest on it."""
        url, clippings = item.report.url, self._room.clippings
        if item.text and not ((kept := await clippings.article(url)) and kept.text):
            await clippings.keep_article(
                Article(url=url, read_at=now, status="read", text=item.text)
            )

    async def _store(self) -> None:
        """No agent sees a story before it is stored, so its id outlasts a crash."""
        if batch := self._unstored:
            await self._room.clippings.keep_items(batch.model_dump_json().encode())
            self._unstored = None
            rows = zip(batch.stories, batch.reports, self._stored_vectors(batch), strict=True)
            for story, report, vector in rows:
                self._stories.add(story, *_kept(report, vector), batch.owner)
            for report in batch.revisions:
                self._stories.revise(report)

    async def _restore(self, batch: Batch, now: datetime) -> None:
        # A story is open to reports for days after its first, and is restored whole.
        wanted = [
            row
            for row, report in enumerate(batch.reports)
            if marks_of(report, batch.owner)[0] not in self._known
            and report.stale_at + OPEN_FOR > now
        ]
        self._learn(batch.reports, batch.owner)
        if batch.model == self._embedder.model:
            vectors = self._stored_vectors(batch)[wanted]
        else:
            vectors = await self._embedder.embed_aside([batch.reports[r].opening for r in wanted])
        for row, vector in zip(wanted, vectors, strict=True):
            report = batch.reports[row]
            story = self._stories.add(batch.stories[row], *_kept(report, vector), batch.owner)
            if now - story.began <= OPEN_FOR:
                self._grouping.restore(story.id, report, vector)
        for report in batch.revisions:
            self._stories.revise(report)

    def _stored_vectors(self, batch: Batch) -> Vectors:
        return np.frombuffer(batch.vectors, np.float32).reshape(-1, self._embedder.dimensions)

    def _learn(self, reports: Iterable[Report], owner: str) -> None:
        for report in reports:
            self._known.update(marks := marks_of(report, owner))
            self._known_by_day[report.published.date()] += marks

    def _forget(self, now: datetime) -> None:
        self._tidied, oldest = now, (now - KNOWN_FOR).date()
        self._stories.forget(now)
        self._grouping.forget(now)
        for day in [day for day in self._known_by_day if day < oldest]:
            self._known.difference_update(self._known_by_day.pop(day))


def _kept(report: Report, vector: Vectors) -> tuple[Report, Vectors]:
    """Thousands stay in memory for the screen, to which half the precision is all the same.

    A model's own set of its fields' names is a third of a report's size, so they share one.
    """
    lean = Report.model_construct(_FIELDS, **vars(report))
    return lean, cast("Vectors", vector.astype(np.float16))
