"""Chooses what a brief says: what happened first, then only what is new."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from shared.gist import ON_STORY, Gist, figures, names, terms
from shared.report import Report

FEWEST_WORDS = 30
MOST_WORDS = 115
"""Of the outlets' own. Attribution and a callback must still fit within 180."""
MOST_LINES = 5
MOST_FROM_ONE_OUTLET = 75
LEADS_TRIED = 3
REWORDS_HEADLINE, COPIES_HEADLINE = 0.55, 0.95
OLD_NEWS = timedelta(hours=8)
_FINDING = re.compile(r"(?:authors|paper|[Rr]esults) (?:propos|introduc|present|show|find)")


@dataclass(frozen=True)
class Line:
    """A headline, or one sentence of a report."""

    report: Report
    text: str
    passage: str
    """As the outlet has it, where `text` is put into the third person."""
    position: int
    """-1 for the headline."""
    leans: bool = False
    """It makes sense only straight after the sentence before it."""
    needs: frozenset[str] = frozenset()
    """Terms that it takes as introduced, such as a bare surname."""

    @property
    def is_headline(self) -> bool:
        return self.position < 0

    @property
    def is_standfirst(self) -> bool:
        """Unpunctuated in its feed, and so often written in headline English."""
        return self.passage[:-1] == self.report.summary

    @property
    def length(self) -> int:
        return len(self.text.split())


def outlet(report: Report) -> str:
    """One key for `BBC`, `BBC News` and `bbc.com`."""
    return re.sub(r"^the |news|\..*| ", "", report.publisher.casefold())


def digest(lines: Sequence[Line], gist: Gist, main: Report, known: str = "") -> list[Line]:
    """In reading order, or nothing. `known` is what an earlier dispatch has told the reader."""
    openers = [
        line
        for line in lines
        if not (line.leans or line.needs) and line.position < 4
        if gist.told_by(line.text) >= ON_STORY
    ]
    openers.sort(key=lambda line: -_as_lead(line, gist, main))
    for lead in (*openers[:LEADS_TRIED], *[line for line in openers if line.is_headline][:1]):
        chosen = _led_by(lead, lines, gist, known)
        if length(chosen) >= FEWEST_WORDS and not all(line.is_headline for line in chosen):
            order = [line.report for line in chosen]
            return sorted(chosen, key=lambda line: (order.index(line.report), line.position))
    return []


def _led_by(lead: Line, lines: Sequence[Line], gist: Gist, known: str) -> list[Line]:
    chosen = [lead]
    while len(chosen) < MOST_LINES:
        said = terms(known).union(*(terms(line.text) for line in chosen))
        worth = {
            line: _as_detail(line, chosen, gist, said)
            for line in lines
            if _fits(line, chosen, said)
        }
        if not worth or worth[best := max(worth, key=worth.__getitem__)] <= 0:
            break
        chosen.append(best)
    return chosen


def length(lines: Sequence[Line]) -> int:
    """In words, once each report has its shortest attribution."""
    reports = {line.report.url: line.report.publisher for line in lines}
    return sum(line.length for line in lines) + sum(len(p.split()) + 1 for p in reports.values())


def _as_lead(line: Line, gist: Gist, main: Report) -> float:
    if line.report.kind == "paper":
        return gist.told_by(line.text) + line.is_headline * (line.report == main)
    return (
        gist.told_by(line.text)
        + 0.12 * (line.report == main)
        + 0.05 * bool(figures(terms(line.text)))
        + 0.3 * gist.named_by(line.text)
        - 0.62 * line.is_headline
        - 0.3 * gist.has_overtaken(line.report, line.text)
        - 0.15 * line.is_standfirst
        - 0.1 * line.report.relayed
        - 0.08 * max(line.position, 0)
        - 0.01 * max(line.length - 40, 0)
        - 0.02 * max(14 - line.length, 0) * (not line.is_headline)
    )


def _fits(line: Line, chosen: Sequence[Line], said: frozenset[str]) -> bool:
    same_outlet = [other for other in chosen if outlet(other.report) == outlet(line.report)]
    taken = {other.position for other in chosen if other.report == line.report}
    follows_on = line.position - 1 in taken
    return (
        line.position not in taken
        and line.position > (chosen[0].position if line.report == chosen[0].report else -1)
        and (follows_on or (not line.leans and line.needs <= said))
        and sum(other.length for other in (*same_outlet, line)) <= MOST_FROM_ONE_OUTLET
        and sum(other.length for other in (*chosen, line)) <= MOST_WORDS
    )


def _as_detail(line: Line, chosen: Sequence[Line], gist: Gist, said: frozenset[str]) -> float:
    """Above zero if it is worth a reader's time. A brief that is still short asks for less."""
    own, short = terms(line.text), length(chosen) < FEWEST_WORDS
    new = own - said
    same_report = any(other.report == line.report for other in chosen)
    paper = line.report.kind == "paper"
    if len(new) < max(len(own) * (0.4 if paper else 0.55), 4) or not (same_report or own & said):
        return 0
    counted = min(len(figures(new)), 2)
    named = min(sum(not name & said for name in names(line.text)), 3)
    told = gist.told_by(line.text)
    if not paper and told >= (COPIES_HEADLINE if counted or named > 1 else REWORDS_HEADLINE):
        return 0
    # Every outlet opens by saying what happened, and the brief has said that already.
    retells = told * (0.5 if counted else 2 if line.position == 0 else 1.5)
    worth = (
        counted
        + 0.35 * named
        + sum(gist.mentions[term] > 1 for term in new) / len(own)
        + 0.2 * min(len(own & said), 2)
        + 0.4 * (line.report == chosen[0].report)
        + paper * (1 + 2 * bool(_FINDING.search(line.text)))
        - 0.08 * line.position * (not paper)
        - retells
        - 0.7 * (chosen[0].report.published - line.report.published > OLD_NEWS)
        - 0.6 * line.is_standfirst
        - 2 * gist.has_overtaken(line.report, line.text)
    )
    return max(worth + 3, 0.02) if short else worth - 0.2 * min(len(chosen) - 1, 3)
