"""When an item has been seen before, and what a second sighting adds to the first."""

from shared.links import page_key
from shared.outlets import outlet_key
from shared.report import Report

FEWEST_MORE_POINTS = 10
POINTS_GROWTH = 1.5
"""Votes change at every poll, and only a marked rise is worth a record."""


def marks_of(report: Report, owner: str = "") -> list[int]:
    """Two items that share a mark are one. An aggregator's link may differ at each poll."""
    marks = [hash((owner, page_key(report.url)))]
    if report.relayed:
        marks.append(hash((owner, outlet_key(report.publisher), report.title)))
    return marks


def revised(first: Report, again: Report) -> Report | None:
    """A link that readers shared gains their later votes, and its publisher's own words."""
    change: dict[str, object] = {}
    if again.points >= max(first.points * POINTS_GROWTH, first.points + FEWEST_MORE_POINTS):
        change["points"] = again.points
    if again.summary and not first.summary:
        change |= {"title": again.title, "summary": again.summary, "publisher": again.publisher}
    return first.model_copy(update=change) if change else None
