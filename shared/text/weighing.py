"""What a line is worth to a brief: as its lead, or as the next detail."""

import re
from collections.abc import Sequence
from datetime import timedelta

from shared.report import Report
from shared.text.gist import ON_STORY, Gist, figures, names, terms
from shared.text.line import Line
from shared.text.prose import stems
from shared.text.sifting import QUOTATION

SHORTEST_LEDE = 22
LONGEST_SKIP = 4
TELLS = 0.45
"""The share of the gist with which a line says what happened."""
REPEATS = 0.5
"""A sentence with more of a headline's terms than this stands instead of it, not after it."""
OLD_NEWS = timedelta(hours=8)
_FINDING = re.compile(r"(?:authors|paper|[Rr]esults) (?:propos|introduc|present|show|find)")
_BACKGROUND = re.compile(r"Last |(?:\S+ ){1,4}had \w+")
_CHATTY = re.compile(r"n['’]t\b|\b(?:[Ii]t|[Tt]hat|[Tt]here)['’]s |['’](?:re|ve|ll)\b|^If | - ")
_PARTY = re.compile(r" (?:to|by|[Bb]ehind|[Aa]gainst) (?:\S+ ){0,2}([A-Z]\S+)$")
_UNNAMED = re.compile(
    r"(?:T|[\w ]{1,30}, t)he (?:[a-z][\w-]* ){1,2}(?:\w+ed|is|was|has|have|will|comes?|came)\b"
)


def can_open(line: Line, gist: Gist) -> bool:
    if line.is_headline:
        return gist.told_by(line.text) >= ON_STORY
    stands_alone = not (line.leans or line.needs or _UNNAMED.match(line.text))
    is_lede = line.position == 0 and line.length >= SHORTEST_LEDE
    tells = gist.told_by(line.text) >= (TELLS / 2 if is_lede else TELLS)
    return stands_alone and line.position < 4 and tells and gist.named_by(line.text) >= ON_STORY


def as_lead(line: Line, gist: Gist, main: Report) -> float:
    if line.report.kind == "paper":
        return gist.told_by(line.text) + line.is_headline * (line.report == main)
    return (
        gist.told_by(line.text)
        + 0.1 * (line.report == main)
        + 0.05 * bool(figures(terms(line.text)))
        + 0.3 * gist.named_by(line.text)
        - 0.85 * line.is_headline
        - 0.4 * gist.has_overtaken(line.report, line.text)
        - 0.2 * (main.published - line.report.published > OLD_NEWS)
        - 0.3 * line.is_standfirst
        - 0.25 * _chatty(line)
        - 0.8 * bool(_BACKGROUND.match(line.text))
        - 0.1 * line.report.relayed
        - 0.08 * max(line.position, 0)
        - 0.01 * max(line.length - 40, 0)
        - 0.02 * max(14 - line.length, 0) * (not line.is_headline)
    )


def as_detail(
    line: Line, chosen: Sequence[Line], gist: Gist, said: frozenset[str], *, short: bool
) -> float:
    """Above zero if it is worth a reader's time. A brief that is still short asks for less."""
    own = terms(line.text)
    new, paper = own - said, line.report.kind == "paper"
    key, counted = min(len(new & gist.key), 3), min(len(figures(new)), 2)
    same_report = any(other.report == line.report for other in chosen)
    # After a bare headline, the full sentence is worth having even though it covers that ground.
    fills_out = len(chosen) == 1 and chosen[0].is_headline and not line.is_headline
    fresh = 0.4 if paper or fills_out or key > 1 else 0.55
    if line.is_headline and any(gist.mentions[first] < 2 for first in stems(line.text)[:1]):
        return 0  # It opens on something that nobody else has, so it may be another story.
    if line.is_headline and len(chosen) < 3 and _names_a_party(line, new & gist.names, said):
        return 0.1
    if len(new) < max(len(own) * fresh, 4 - short):
        return 0
    # Far down a page, the text has moved on to things that the reader has not met.
    last = max((other.position for other in chosen if other.report == line.report), default=0)
    if not paper and line.position - last > LONGEST_SKIP and len(own & said) < 3:
        return 0
    # Another outlet's sentence must pick up the thread, or bring what the brief needs.
    threads = (
        len(own & (said | gist.key)) + counted + (gist.told_by(line.report.title) >= 2 * ON_STORY)
    )
    if not same_report and threads < 2 - short:
        return 0
    newsworthy = key > 2 or (counted and key)
    if line.is_headline and not (own & said and (short or newsworthy)):
        return 0
    told = gist.told_by(line.text) - gist.told_by(" ".join(new))
    if fills_out and not paper:
        headlined = terms(chosen[0].text)
        if len(own & headlined) > REPEATS * len(headlined):
            return 0
    elif not (same_report or paper or counted or key > 2) and (told >= ON_STORY or figures(own)):
        return 0  # Another outlet's way of saying what has been said.
    worth = (
        counted
        + 0.45 * key
        + 0.3 * min(sum(not name & said for name in names(line.text)), 3) * (not line.is_headline)
        + sum(gist.mentions[term] > 1 for term in new) / len(own)
        + 0.15 * min(len(new & terms(line.report.title)), 4)
        + 0.2 * min(len(own & said), 2)
        - 3 * max(len(own & said) / len(own) - 0.25, 0)
        + 0.35 * all(other.outlet != line.outlet for other in chosen)
        + (0.3 + 0.5 * (line.position == chosen[0].position + 1))
        * (line.report == chosen[0].report)
        + paper * (1 + 2 * bool(_FINDING.search(line.text)))
        - (0.08 if same_report else 0.25) * max(line.position, 0) * (not paper)
        # Every outlet opens by saying what happened, and the brief has said that already.
        - told * (0 if fills_out or paper else 1.5 if counted else 2.5)
        - 0.8 * (chosen[0].report.published - line.report.published > OLD_NEWS)
        - 0.5 * (line.is_standfirst or _chatty(line))
        - 0.9 * line.is_headline
        - 3 * gist.has_overtaken(line.report, line.text)
    )
    return worth + 1.5 if short else worth - 0.25 * min(len(chosen), 4)


def _chatty(line: Line) -> bool:
    return not line.is_headline and bool(_CHATTY.search(QUOTATION.sub("", line.text)))


def _names_a_party(line: Line, new_names: frozenset[str], said: frozenset[str]) -> bool:
    """It retells the story, and ends by saying to whom or by whom, which the brief has not."""
    own, party = terms(line.text), _PARTY.search(line.text)
    return bool(party and terms(party[1]) & new_names) and len(own & said) >= len(own) / 2
