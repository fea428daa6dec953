"""What of a story's reports a dispatch can carry, and whether that is enough."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from shared.digest import Line, digest
from shared.gist import Gist, terms
from shared.report import Report
from shared.sifting import QUOTATION, headline, is_reporting, states_news, tidied

ARTICLE_CHARACTERS = 6000
"""News puts what matters first, and a page's foot is mostly other stories."""

_LEANS = re.compile(
    r"\W*(?:It|Its|He|She|They|His|Her|Their|This|These|That|Those|Such|Both|Others?|Another|One of"
    r"|Some (?:of|are)|The (?:two|pair|latter|former|same|other)|Here|Neither|Each)\b"
    r"|[^A-Z]*[A-Z][^A-Z]*?\b(?:he|she|they|his|her|this|these)\b(?! (?:week|month|year))"
    r"|(?:\S+ ){1,4}(?:this|these|thus|such|that['’]s)\b(?! (?:week|month|year|as))"
    r"|.*\b(?:he|she|they) (?:said|says?|added|wrote|told)\b"
)
_CONNECTIVE = re.compile(
    r"(?:But|And|So|Yet|Now|Then|Still|However|Instead|Meanwhile|Also|Well|Or|Moreover|Further\w*"
    r"|Additionally|In addition|For (?:example|instance)|To (?:address|this|bridge|tackle))\b"
)
_WEEKDAY = re.compile(r"\b[A-Z]\w+day\b")
_LIVE_BLOG = re.compile(
    r"[–-] (?:\w+ ){0,3}live$|as it happened|\blive(?: updates)?:", re.IGNORECASE
)
_DEFINITE = re.compile(r"The ((?:[a-z][\w-]+ ?){1,2})")
_FULL_NAME = re.compile(r"\b[A-Z][a-z]+ (?=([A-Z][a-z]+)\b(?! [A-Z]))")
_THIRD_PERSON = {"We": "The authors", "we": "the authors", "Our": "The authors’", "our": "their"}
_PAPER_PREAMBLE = re.compile(r"^(?:In this \w+|To [^,]{0,60}\bth(?:is|ese)\b[^,]*|\w+),? we\b")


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
    return digest(story_lines(reports, lead, articles), gist, main, known)


def story_lines(
    reports: Sequence[Report], lead: str | None = None, articles: Mapping[str, str] | None = None
) -> list[Line]:
    """All that can be used, the leading report's first. A mis-grouped report gives nothing."""
    main, gist = _gist(reports, lead)
    direct = {_headline(report) for report in reports if not report.relayed}
    return [
        line
        for report in sorted(reports, key=lambda report: report != main)
        if gist.covers(report) and not (report.relayed and _headline(report) in direct)
        for line in _lines(report, (articles or {}).get(report.url, "")[:ARTICLE_CHARACTERS])
    ]


def _headline(report: Report) -> str:
    return headline(report.title, report.publisher)


def _gist(reports: Sequence[Report], lead: str | None) -> tuple[Report, Gist]:
    def agreement(report: Report) -> int:
        return sum(len(terms(_headline(report)) & terms(other.title)) for other in reports)

    main = next((r for r in reports if r.url == lead), None) or max(reports, key=agreement)
    return main, Gist(reports, _headline(main))


@lru_cache(maxsize=2048)
def _lines(report: Report, article: str) -> tuple[Line, ...]:
    title = _headline(report)
    if _LIVE_BLOG.search(title):
        return ()
    lines = list(_sentences(report, tidied(article))) or _sentences(report, tidied(report.summary))
    if report.kind == "paper" or states_news(title):
        return (Line(report, title, report.title, -1), *lines)
    return tuple(lines)


def _sentences(report: Report, passages: Sequence[str]) -> Iterator[Line]:
    for position, passage in enumerate(passages):
        text = _third_person(passage) if report.kind == "paper" else passage
        # A quotation must be one that a reader of the source's feed can find.
        quoted = (q[1:-1].strip(",.") in report.summary for q in QUOTATION.findall(text))
        if is_reporting(text) and all(quoted) and not _CONNECTIVE.match(text):
            leans = bool(_LEANS.match(_WEEKDAY.sub("", QUOTATION.sub("", text))))
            needs = _assumed(text, passages[:position]) if text == passage else frozenset()
            yield Line(report, text, passage, position, leans, needs)


def _third_person(sentence: str) -> str:
    sentence = _PAPER_PREAMBLE.sub("We", sentence)
    sentence = re.sub(r"^This (?:paper|work|study)\b", "The paper", sentence)
    return re.sub(r"\b(?:[Ww]e|[Oo]ur)\b", lambda word: _THIRD_PERSON[word[0]], sentence)


def _assumed(sentence: str, before: Sequence[str]) -> frozenset[str]:
    """Surnames whose owners were named earlier, and the subject of `The startup said`."""
    earlier = " ".join(before)
    surnames = set(_FULL_NAME.findall(earlier)) - set(_FULL_NAME.findall(sentence))
    assumed = terms(" ".join(surnames)) & terms(" ".join(re.findall(r"\b[A-Z]\w+", sentence)))
    subject = _DEFINITE.match(sentence)
    return assumed | (terms(subject[1].split()[0]) if subject and before else frozenset())
