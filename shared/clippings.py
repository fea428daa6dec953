"""Items and article text: shared by all agents and bulky, so kept outside the log for 30 days."""

from collections.abc import AsyncIterator
from datetime import datetime, timedelta
from typing import Literal

from nats.js import JetStreamContext, api
from nats.js.errors import NotFoundError

from shared.entry import digest
from shared.frozen import Frozen
from shared.links import page_key
from shared.log import Record, read_stream

STREAM = "NIGHTDESK_CLIPPINGS"
_ITEMS = "clippings.items"


class Article(Frozen):
    url: str
    read_at: datetime
    status: Literal["read", "unread"]
    text: str = ""
    why_unread: str = ""


def stream_config(replicas: int) -> api.StreamConfig:
    return api.StreamConfig(
        name=STREAM,
        subjects=["clippings.>"],
        storage=api.StorageType.FILE,
        num_replicas=replicas,
        max_age=timedelta(days=30).total_seconds(),
    )


class Clippings:
    def __init__(self, jetstream: JetStreamContext) -> None:
        self._js = jetstream

    async def keep_items(self, batch: bytes) -> None:
        """Only discovery reads these, so their shape is its own. A batch is under 1 MiB."""
        await self._js.publish(_ITEMS, batch, stream=STREAM)

    def items(self, after: int = 0) -> AsyncIterator[list[Record]]:
        return read_stream(self._js, STREAM, _ITEMS, after, batch=20)

    async def keep_article(self, article: Article) -> None:
        raw = article.model_dump_json().encode()
        await self._js.publish(_article_subject(article.url), raw, stream=STREAM)

    async def article(self, url: str) -> Article | None:
        """The latest reading of a page, or None if nobody has tried."""
        try:
            message = await self._js.get_last_msg(STREAM, _article_subject(url))
        except NotFoundError:
            return None
        return Article.model_validate_json(message.data or b"")


def _article_subject(url: str) -> str:
    return f"clippings.article.{digest(page_key(url).encode())[:32]}"
