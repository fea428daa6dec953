"""How many newsrooms reported a story for themselves."""

import re
from collections.abc import Hashable, Iterable

from shared.outlets import outlet_key
from shared.report import Report
from shared.text.prose import words

_AGENCY = re.compile(r"\((AP|AFP|Reuters|Bloomberg|dpa|Xinhua|PTI)\)\s*[-–—:]")
# Shorter than these, two newsrooms may well have chosen the same words.
SAME_HEADLINE_WORDS = 6
SAME_OPENING_WORDS = 16


class Outlets:
    """Reports that share a publisher, a headline or an opening count once."""

    __slots__ = ("_groups",)

    def __init__(self, reports: Iterable[Report] = ()) -> None:
        self._groups: list[tuple[Hashable, ...]] = []
        for report in reports:
            self.add(report)

    def __len__(self) -> int:
        return len(self._groups)

    def add(self, report: Report) -> None:
        signs = _signs(report)
        apart = [group for group in self._groups if signs.isdisjoint(group)]
        joined = (group for group in self._groups if not signs.isdisjoint(group))
        self._groups = [*apart, tuple(signs.union(*joined))]


def _signs(report: Report) -> set[Hashable]:
    signs: set[Hashable] = {outlet_key(report.publisher)}
    if agency := _AGENCY.search(report.summary[:80]):
        signs.add(outlet_key(agency[1]))
    headline, opening = words(report.title.casefold()), words(report.summary[:300].casefold())
    if len(headline) >= SAME_HEADLINE_WORDS:
        signs.add(hash(tuple(headline)))
    if len(opening) >= SAME_OPENING_WORDS:
        signs.add(hash(tuple(opening[:SAME_OPENING_WORDS])))
    return signs
