"""What of a story's reports a dispatch can carry, and whether that is enough."""

from collections.abc import Mapping, Sequence

from shared.report import Report
from shared.text.digest import digest
from shared.text.gist import Gist, terms
from shared.text.line import Line, lines_of
from shared.text.sifting import headline, is_reporting, tidied

ARTICLE_CHARACTERS = 6000
"""News puts what matters first, and a page's foot is mostly other stories."""


def usable_sentences(text: str) -> list[str]:
    """Whole reporting sentences, less bylines, pitches, teasers and cut-off ends."""
    return [sentence for sentence in tidied(text) if is_reporting(sentence)]


def brief_lines(
    reports: Sequence[Report],
    lead: str | None = None,
    articles: Mapping[str, str] | None = None,
    known: str = "",
) -> list[Line]:
    """What a house brief would say, or nothing if it would be too short or only headlines."""
    if not reports:
        return []
    main, gist = _gist(reports, lead)
    return digest(_lines(reports, main, gist, articles or {}), gist, main, known)


def story_lines(
    reports: Sequence[Report], lead: str | None = None, articles: Mapping[str, str] | None = None
) -> list[Line]:
    """All that can be used, the leading report's first. A mis-grouped report gives nothing."""
    return _lines(reports, *_gist(reports, lead), articles or {})


def _lines(
    reports: Sequence[Report], main: Report, gist: Gist, articles: Mapping[str, str]
) -> list[Line]:
    direct = {_headline(report) for report in reports if not report.relayed}
    return [
        line
        for report in sorted(reports, key=lambda report: report != main)
        if report == main or gist.covers(report)
        if not (report.relayed and _headline(report) in direct)
        for line in lines_of(report, articles.get(report.url, "")[:ARTICLE_CHARACTERS])
    ]


def _headline(report: Report) -> str:
    return headline(report.title, report.publisher)


def _gist(reports: Sequence[Report], lead: str | None) -> tuple[Report, Gist]:
    def agreement(report: Report) -> int:
        return sum(len(terms(_headline(report)) & terms(other.title)) for other in reports)

    main = next((r for r in reports if r.url == lead), None) or max(reports, key=agreement)
    return main, Gist(reports, _headline(main))
