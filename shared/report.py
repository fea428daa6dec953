"""One outlet's piece on a story, as the editor and the writer see it."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal

from shared.frozen import Frozen

ReportKind = Literal["news", "paper"]
FRESH_FOR: dict[ReportKind, timedelta] = {"news": timedelta(hours=72), "paper": timedelta(days=14)}
_DOTTED = re.compile(r"\b(?:[A-Z]\.){2,}")


class Report(Frozen):
    url: str
    publisher: str
    title: str
    summary: str = ""
    """Plain text, 1,000 characters at most. Longer text is an article in the clippings."""
    published: datetime
    kind: ReportKind = "news"
    points: int = 0
    """Readers' votes, where the source has them."""
    relayed: bool = False
    """The URL is an aggregator's, so the publisher's own is cited where there is one."""

    @property
    def opening(self) -> str:
        """The headline and the start of the summary: what is embedded."""
        text = f"{self.title}. {self.summary[:200]}" if self.summary else self.title
        # To the model, "G.M." is two letters and "GM" is a carmaker.
        return _DOTTED.sub(lambda initials: initials[0].replace(".", ""), text)

    @property
    def stale_at(self) -> datetime:
        return self.published + FRESH_FOR[self.kind]


def only_papers(reports: Iterable[Report]) -> bool:
    return all(report.kind == "paper" for report in reports)


def count_publishers(reports: Iterable[Report]) -> int:
    return len({report.publisher for report in reports})
