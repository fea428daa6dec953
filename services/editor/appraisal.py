"""What a story is worth to an agent, from what the log says of it. It costs no tokens."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from services.editor.genre import genre_of, has_stakes, reports_an_event
from services.editor.novelty import Past
from shared.charter import Standards
from shared.report import FRESH_FOR, Report, count_publishers
from shared.state.desk import Candidate
from shared.text.evidence import usable_sentences
from shared.text.prose import in_english, stems

WIDELY_REPORTED = 10
SURGE_WITHIN = timedelta(hours=12)
SAME_BEAT_AGAIN = 3
"""Points that a story gives up for each of the last two dispatches on its beat."""
_FIGURE = re.compile(r"[$£€¥]\d|\d ?(?:%|per ?cent|[mbt]illion|bn\b)|\b(?!(?:19|20)\d\d\b)\d[\d,]+")
_RESULT = re.compile(
    r"\d ?\\?%|\b[Ww]e (?:find|found|report|discover|detect|observe|measure)\b"
    r"|\b(?:[Rr]esults|[Ee]xperiments|[Ff]indings)\b[^.]{0,80} (?:show|demonstrate|reveal) that\b"
)
_SOURCED = re.compile(
    r"\b(?:said|says|announced|according to|confirmed|reported|told|published|disclosed|filed"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Appraisal:
    """The part of a story's worth that does not change until the story or the wire does."""

    candidate: Candidate
    news: tuple[Report, ...]
    """Its reports, less opinion, listicles and the like. Of a follow-up, only the development."""
    lead: Report
    outlets: int
    past: Past
    event: bool
    figures: bool
    stakes: bool
    substance: float

    @property
    def evidence(self) -> Sequence[Report]:
        """What the writer will work from. An explainer is not news, but may state the facts."""
        return self.past.development or self.candidate.reports

    def age(self, now: datetime) -> timedelta:
        """Half its reports are older than this, so neither a preview nor a late take decides."""
        times = sorted(report.published for report in self.news or (self.lead,))
        return max(now - times[(len(times) - 1) // 2], timedelta())

    def surge(self, now: datetime) -> int:
        """Independent outlets that have come to it lately."""
        lately = (report for report in self.news if now - report.published <= SURGE_WITHIN)
        return min(count_publishers(lately), self.outlets)


def appraise(candidate: Candidate, past: Past) -> Appraisal:
    news = past.development or tuple(r for r in candidate.reports if not genre_of(r))
    lead = _lead(news or candidate.reports)
    told = list(map(_tells_of_something, news))
    text = " ".join(f"{report.title} {report.summary[:400]}" for report in news[:4])
    outlets = min(candidate.outlets, count_publishers(news) or 1)
    event = 3 * sum(told) >= len(told) > 0 or (outlets > 2 and any(told))
    figures = bool(_FIGURE.search(text))
    sourced = lead.kind == "news" and bool(_SOURCED.search(text))
    stakes = sum(r.kind == "news" and has_stakes(r.opening) for r in news) / max(len(news), 1)
    return Appraisal(
        candidate=candidate,
        news=news,
        lead=lead,
        outlets=outlets,
        past=past,
        event=event,
        figures=figures,
        stakes=stakes >= 0.5,
        substance=min(0.45 * event + 0.15 * figures + 0.2 * sourced + 0.3 * min(2 * stakes, 1), 1),
    )


def worth(story: Appraisal, standards: Standards, last_beats: Sequence[str], now: datetime) -> int:
    """From 0 to 100. The charter's standards set how much each quality weighs."""
    votes = max(report.points for report in story.candidate.reports)
    reach = math.log(story.outlets + min(votes / 400, 1)) / math.log(WIDELY_REPORTED)
    fit = min((story.candidate.fit - 0.45) / 0.4, 1)
    shelf_life = FRESH_FOR[story.lead.kind] / 2
    weighed = (
        (0.5 * standards.relevance, fit),
        # Wide coverage of something at the beat's edge is some other desk's big story.
        (24 + 0.2 * standards.hype_resistance, reach * (0.5 + fit / 2)),
        (0.36 * standards.substance, story.substance),
        (0.16 * standards.novelty, story.past.novelty),
        (12, 1 - story.age(now) / shelf_life),
    )
    points = sum(weight * min(max(quality, 0), 1) for weight, quality in weighed)
    points *= 100 / sum(weight for weight, _ in weighed)
    return max(round(points) - SAME_BEAT_AGAIN * last_beats.count(story.candidate.beat), 0)


def _tells_of_something(report: Report) -> bool:
    """Most papers propose something, and one that measured something may be news.

    The signs are English, so their absence says nothing against a report in another language.
    """
    if not in_english(report.opening):
        return True
    if report.kind == "paper":
        return bool(_RESULT.search(report.summary))
    return reports_an_event(report.title)


def _lead(reports: Sequence[Report]) -> Report:
    """The report that best says what the others say, in the publisher's own words."""
    wordings = [set(stems(report.title)) for report in reports]
    used = Counter(word for wording in wordings for word in wording)

    def merit(position: int) -> tuple[bool, bool, float]:
        report, wording = reports[position], wordings[position]
        typical = sum(used[word] - 1 for word in wording) / (len(wording) + 4) / len(reports)
        return (
            not report.relayed,
            bool(usable_sentences(report.summary)),
            typical + 0.1 * reports_an_event(report.title),
        )

    return reports[max(range(len(reports)), key=merit)]
