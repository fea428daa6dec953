"""Each item is embedded, grouped and stored once, for all agents."""

import asyncio
from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import islice

import numpy as np
from pydantic import ConfigDict

from services.discovery.grouping import OPEN_FOR, Grouping
from services.discovery.items import Item
from services.discovery.stories import Stories
from shared.clippings import Article
from shared.embeddings import Embedder
from shared.frozen import Frozen
from shared.links import page_key
from shared.newsroom import Newsroom
from shared.report import Report

BATCH = 50  # of the largest items allowed, these still fit one message
KNOWN_FOR = timedelta(days=30)  # a feed without dates would otherwise bring its items back as new
TIDY_EVERY = timedelta(hours=1)


class Batch(Frozen):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    model: str
    reports: tuple[Report, ...]
    stories: tuple[str, ...]
    vectors: bytes


class Intake:
    def __init__(self, room: Newsroom, stories: Stories, embedder: Embedder) -> None:
        self._room, self._stories, self._embedder = room, stories, embedder
        self._grouping = Grouping(embedder.dimensions)
        self._known: dict[int, datetime] = {}
        self._unstored: Batch | None = None
        self._tidied = room.clock.now()
        self._turn = asyncio.Lock()

    async def restore(self) -> None:
        now = self._room.clock.now()
        async for records in self._room.clippings.items():
            for record in records:
                await self._restore(Batch.model_validate_json(record.raw), now)
        self._forget(now)

    def _knows(self, report: Report) -> bool:
        return _key(report) in self._known

    async def take(self, items: Iterable[Item]) -> list[Report]:
        """Returns those that were new and fresh."""
        taken: list[Report] = []
        async with self._turn:
            await self._store()
            now = self._room.clock.now()
            if now - self._tidied >= TIDY_EVERY:
                self._forget(now)
            new = (i for i in items if i.report.stale_at > now and not self._knows(i.report))
            while batch := list(islice(new, BATCH)):
                # Of two items for one page, the one that says more is kept.
                batch.sort(key=lambda item: len(item.report.summary))
                pages = {_key(item.report): item for item in batch}.values()
                await self._group(sorted(pages, key=lambda item: item.report.published), now)
                await self._store()
                taken += (item.report for item in pages)
        return taken

    async def _group(self, items: list[Item], now: datetime) -> None:
        for report, text in items:
            if text:
                article = Article(url=report.url, read_at=now, status="read", text=text)
                await self._room.clippings.keep_article(article)
        reports = tuple(item.report for item in items)
        vectors = await self._embedder.embed_aside([report.opening for report in reports])
        self._known.update((_key(report), report.published) for report in reports)
        self._unstored = Batch(
            model=self._embedder.model,
            reports=reports,
            stories=tuple(map(self._grouping.place, reports, vectors)),
            vectors=vectors.tobytes(),
        )

    async def _store(self) -> None:
        """No agent sees a story before it is stored, so its id outlasts a crash."""
        if batch := self._unstored:
            await self._room.clippings.keep_items(batch.model_dump_json().encode())
            self._unstored = None
            vectors = np.frombuffer(batch.vectors, np.float32).reshape(len(batch.reports), -1)
            for story, report, vector in zip(batch.stories, batch.reports, vectors, strict=True):
                self._stories.add(story, report, vector.copy())

    async def _restore(self, batch: Batch, now: datetime) -> None:
        # A story is open to reports for days after its first, and is restored whole.
        wanted = [
            row
            for row, report in enumerate(batch.reports)
            if not self._knows(report) and report.stale_at + OPEN_FOR > now
        ]
        self._known.update((_key(report), report.published) for report in batch.reports)
        if batch.model == self._embedder.model:
            stored = np.frombuffer(batch.vectors, np.float32).reshape(len(batch.reports), -1)
            vectors = stored[wanted]
        else:
            vectors = await self._embedder.embed_aside([batch.reports[r].opening for r in wanted])
        for row, vector in zip(wanted, vectors, strict=True):
            story = self._stories.add(batch.stories[row], batch.reports[row], vector.copy())
            if now - story.reports[0].published <= OPEN_FOR:
                self._grouping.restore(story.id, batch.reports[row], vector)

    def _forget(self, now: datetime) -> None:
        self._tidied = now
        self._stories.forget(now)
        self._grouping.forget(now)
        self._known = {key: at for key, at in self._known.items() if at + KNOWN_FOR > now}


def _key(report: Report) -> int:
    return hash(page_key(report.url))
