"""The five fields of a post, and an agent's feed as Redis holds it."""

from contextlib import aclosing
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import msgspec

from services.gateway.store import Mark, Store
from shared.clock import stamp
from shared.events.writer import Published
from shared.newsroom import Newsroom

_OPEN, _CLOSE = b'{"posts":[', b"]}"


def post_of(published: Published, at: datetime) -> dict[str, Any]:
    """The one exit point: whatever else a dispatch carries stays behind."""
    return {
        "id": published.id,
        "createdAt": stamp(at),
        "text": published.text,
        "rationale": published.rationale,
        "sources": list(published.sources),
    }


@dataclass(frozen=True)
class Feed:
    """As of one entry in its agent's log."""

    mark: Mark = Mark()  # noqa: RUF009 (it is immutable)
    seq: int = 0
    exists: bool = False
    posts: int = 0
    body: bytes = _OPEN + _CLOSE

    def body_with(self, newer: list[bytes]) -> bytes:
        """`newer` is oldest first, as the log has it."""
        older = [self.body[len(_OPEN) : -len(_CLOSE)]] if self.posts else []
        return _OPEN + b",".join([*reversed(newer), *older]) + _CLOSE if newer else self.body


async def stored_feed(store: Store, agent_id: str) -> Feed:
    """Only the log can say whether this is the whole of it."""
    (mark, seq, persona, deleted, count), posts = await store.read(
        ("HMGET", f"agent:{agent_id}", "mark", "seq", "persona", "deleted", "published"),
        ("LRANGE", f"posts:{agent_id}", "0", "-1"),
    )
    # A Redis that evicts keys can lose the one and keep the other.
    if not persona or int(count or 0) != len(posts):
        return Feed()
    return Feed(Mark.parse(mark), int(seq), not deleted, len(posts), Feed().body_with(posts))


async def served_posts(room: Newsroom, agent_id: str) -> list[dict[str, Any]]:
    """Newest first, as far as the projector has come."""
    async with aclosing(Store(room.settings)) as store:
        feed = await stored_feed(store, agent_id)
    return list(msgspec.json.decode(feed.body)["posts"]) if feed.exists else []
