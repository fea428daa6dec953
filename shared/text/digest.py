"""Chooses what a brief says: what happened first, then only what is new."""

from collections.abc import Sequence
from dataclasses import replace

from shared.report import Report
from shared.text.gist import Gist, terms
from shared.text.line import Line
from shared.text.weighing import TELLS, as_detail, as_lead, can_open

FEWEST_WORDS = 30
FEWEST_REPORTED = 22
"""Naming the outlets that agree may bring a brief up to length, but cannot be most of it."""
MOST_WORDS = 110
"""Of the outlets' own. Attribution and a callback must still fit within 180."""
MOST_LINES = 5
MOST_FROM_ONE_OUTLET = 75
MOST_SECONDING = 3
LEADS_TRIED = 3
TOLD_IN_ALL = 0.55


def digest(lines: Sequence[Line], gist: Gist, main: Report, known: str = "") -> list[Line]:
    """In reading order, or nothing. `known` is what an earlier dispatch has told the reader."""
    openers = [line for line in lines if can_open(line, gist)]
    openers.sort(key=lambda line: -as_lead(line, gist, main))
    leads = (*openers[:LEADS_TRIED], *[line for line in openers if line.is_headline][:1])
    fallback: list[Line] = []
    for lead in leads:
        chosen = _led_by(lead, lines, gist, known)
        order = [line.report for line in chosen]
        chosen.sort(key=lambda line: (order.index(line.report), line.position))
        brief = chosen + _seconding(chosen, lines, gist)
        if not _enough(chosen, lines, gist) or all(line.is_headline for line in chosen):
            continue
        # A report may open on background, and then the brief never gets to the news.
        text = " ".join(line.text for line in chosen)
        least = TELLS - 0.1 if (lead.report, lead.position) == (main, 0) else TOLD_IN_ALL
        if gist.told_by(text) >= least and gist.has_topic(text) and gist.has_deed(text):
            return brief
        fallback = fallback or brief
    return fallback


def _enough(chosen: Sequence[Line], lines: Sequence[Line], gist: Gist) -> bool:
    brief = (*chosen, *_seconding(chosen, lines, gist))
    return _length(chosen) >= FEWEST_REPORTED and _length(brief) >= FEWEST_WORDS


def _length(lines: Sequence[Line]) -> int:
    """In words, once each report has its shortest attribution."""
    named = {line.report.url: len(line.report.publisher.split()) + 1 for line in lines}
    seconded = 2 * any(line.seconds for line in lines)
    return sum(line.length for line in lines if not line.seconds) + sum(named.values()) + seconded


def _led_by(lead: Line, lines: Sequence[Line], gist: Gist, known: str) -> list[Line]:
    chosen = [lead]
    while len(chosen) < MOST_LINES:
        said = terms(known).union(*(terms(line.text) for line in chosen))
        short = _length(chosen) < FEWEST_WORDS
        # Naming those who agree is a better way to reach the length than repeating them.
        needy = short and not _enough(chosen, lines, gist)
        own = chosen[-1].report if short else None
        worth = [
            (as_detail(line, chosen, gist, said, short=needy or line.report == own), line)
            for line in lines
            if _fits(line, chosen, said)
        ]
        best = max(worth, key=lambda weighed: weighed[0], default=None)
        if not best or best[0] <= 0:
            break
        chosen.append(best[1])
    return chosen


def _fits(line: Line, chosen: Sequence[Line], said: frozenset[str]) -> bool:
    same_outlet = [other for other in chosen if other.outlet == line.outlet]
    taken = {other.position for other in chosen if other.report == line.report}
    follows_on = line.position - 1 in taken and line.position > 0
    after_headline = line.position == 0 and -1 in taken
    return (
        line.position not in taken
        and not (same_outlet and (line.is_headline or not taken))
        and line.position > (chosen[0].position if line.report == chosen[0].report else -2)
        and (follows_on or after_headline or (not line.leans and line.needs <= said))
        and sum(other.length for other in (*same_outlet, line)) <= MOST_FROM_ONE_OUTLET
        and sum(other.length for other in (*chosen, line)) <= MOST_WORDS
    )


def _seconding(chosen: Sequence[Line], lines: Sequence[Line], gist: Gist) -> list[Line]:
    """Headlines of other outlets that plainly tell the same story, direct links first."""
    cited, found = {line.outlet for line in chosen}, list[Line]()
    agreeing = [
        line
        for line in lines
        if line.is_headline and gist.told_by(line.text) >= TELLS
        if not gist.has_overtaken(line.report, line.text)
        if not any(line.report.publisher in told.text for told in chosen)
    ]
    for line in sorted(agreeing, key=lambda line: (line.report.relayed, -gist.told_by(line.text))):
        if line.outlet not in cited and len(cited) <= MOST_SECONDING:
            cited.add(line.outlet)
            found.append(replace(line, seconds=True))
    return found
