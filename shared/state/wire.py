"""What an agent has filed."""

import zlib
from datetime import datetime, timedelta

from pydantic import BaseModel

from shared.events.writer import DispatchKind, Published
from shared.frozen import Frozen
from shared.links import page_key
from shared.state.desk import Candidate
from shared.text.prose import words

KEPT_WHOLE = timedelta(days=7)


def fingerprint(sentence: str) -> int:
    return zlib.crc32(" ".join(words(sentence.casefold())).encode())


class Filed(Frozen):
    """What cadence and the guard against repeats need of a dispatch, kept for ever."""

    id: str
    at: datetime
    kind: DispatchKind
    story: str
    title: str
    pages: tuple[str, ...]
    """The page keys of its sources."""
    breaking: bool = False
    lede: int = 0
    """The fingerprint of the first full sentence that it cites."""


class Dispatch(Frozen):
    at: datetime
    post: Published
    outlets: int
    headlines: tuple[str, ...]
    """Of every report that the story had when it ran, cited or not."""
    openings: tuple[str, ...] = ()
    """Of the latest few."""
    background: str = ""
    """What the first few summaries said, whether or not the dispatch used it."""


class Wire(BaseModel):
    filed: list[Filed] = []
    """Oldest first, like `recent`."""
    recent: list[Dispatch] = []
    """The last week's in full, and never fewer than the last ten."""
    refusals: int = 0
    """Drafts refused since the last dispatch."""

    def add(self, post: Published, at: datetime, story: Candidate | None, breaking: bool) -> None:
        if post.kind != "correction":
            self.refusals = 0
        self.filed.append(
            Filed(
                id=post.id,
                at=at,
                kind=post.kind,
                story=post.story,
                title=post.title,
                pages=tuple(map(page_key, post.sources)),
                breaking=breaking,
                lede=next((fingerprint(p.text) for p in post.passages if p.text[-1:] == "."), 0),
            )
        )
        reports = story.reports if story else []
        self.recent.append(
            Dispatch(
                at=at,
                post=post,
                outlets=story.outlets if story else 0,
                headlines=tuple(report.title for report in reports),
                openings=tuple(report.opening for report in reports[-5:]),
                background=" ".join(report.summary[:500] for report in reports[:6]),
            )
        )
        while len(self.recent) > 10 and at - self.recent[0].at > KEPT_WHOLE:
            del self.recent[0]
