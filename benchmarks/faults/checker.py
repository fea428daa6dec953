"""The guarantees, as pure checks on what a client saw and what the log holds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any, NamedTuple

from shared.entry import digest
from shared.events.editor import Selected
from shared.events.writer import Published
from shared.log import Record

Post = dict[str, Any]
FIELDS = {"id", "createdAt", "text", "rationale", "sources"}
# Restated from the contract, so that a change to the product's own constants is caught.
GAP, BREAKING_GAP, A_DAY, MOST_A_DAY = timedelta(minutes=120), timedelta(minutes=90), 3, 5


class Reader:
    """One agent's feed, as a client that asks any replica in turn has seen it."""

    def __init__(self) -> None:
        self.posts: list[Post] = []

    def saw(self, status: int, posts: Sequence[Post] = ()) -> Iterator[str]:
        if status == 503:
            return
        if status != 200:
            yield f"the feed answered {status}"
            return
        if len(posts) < len(self.posts):
            yield f"the feed shrank from {len(self.posts)} to {len(posts)}"
        elif list(posts[len(posts) - len(self.posts) :]) != self.posts:
            yield "a post was changed, lost or moved"
        if len({post.get("id") for post in posts}) < len(posts):
            yield "a post is in the feed twice"
        if any(set(post) != FIELDS for post in posts):
            yield "a post has not the five fields"
        self.posts = list(posts)


class Filing(NamedTuple):
    at: datetime
    post: Published
    breaking: bool


def filings(records: Sequence[Record]) -> list[Filing]:
    found, breaking = [], False
    for entry in (record.entry() for record in records):
        for event in entry.events:
            if isinstance(event, Selected):
                breaking = event.breaking
            elif isinstance(event, Published):
                found.append(Filing(entry.at, event, breaking))
    return found


def in_the_log(records: Sequence[Record], served: Sequence[Post]) -> Iterator[str]:
    """`records` are one agent's, and `served` is its feed as of the last of them."""
    previous = ""
    for seq, record in enumerate(records, 1):
        if (record.entry().seq, record.entry().prev) != (seq, previous):
            yield f"the chain breaks at entry {seq}"
        previous = digest(record.raw)
    filed = filings(records)
    if [(f.post.id, f.post.text) for f in reversed(filed)] != [
        (p["id"], p["text"]) for p in served
    ]:
        yield "the feed is not what the log holds"
    yield from in_the_filings(filed)


def in_the_filings(filed: Sequence[Filing]) -> Iterator[str]:
    news = [filing for filing in filed if filing.post.kind != "correction"]
    firsts = [filing.post.story for filing in news if filing.post.kind == "dispatch"]
    for keys in (firsts, [filing.post.sources[0] for filing in news]):
        yield from (f"filed twice: {key}" for key, count in Counter(keys).items() if count > 1)
    for before, after in pairwise(news):
        if after.at - before.at < (BREAKING_GAP if after.breaking else GAP):
            yield f"posts only {after.at - before.at} apart"
    for most, counted in ((MOST_A_DAY, news), (A_DAY, [f for f in news if not f.breaking])):
        days = Counter(filing.at.date() for filing in counted)
        yield from (f"{count} posts on {day}" for day, count in days.items() if count > most)
