"""A headline or a sentence of a report, with what a reader must know before it makes sense."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from shared.outlets import outlet_key
from shared.report import Report
from shared.text.gist import terms
from shared.text.planted import gives_orders
from shared.text.prose import stems, word_count
from shared.text.sifting import QUOTATION, headline, is_reporting, states_news, tidied

_LEANS = re.compile(
    r"\W*(?:It|Its|He|She|They|His|Her|Their|This|These|That|Those|Such|Both|Others?|Another|One of"
    r"|Some (?:of|are)|The (?:two|pair|latter|former|same|other)|Here|Neither|Each"
    r"|At the same time|In (?:response|turn|return|contrast)|Since then|Later)\b"
    r"|[^A-Z]*[A-Z][^A-Z]*?\b(?:he|she|they|his|her|this|these)\b(?! (?:week|month|year))"
    r"|(?:\S+ ){1,4}(?:this|these|thus|such|also|however|that['’]s)\b(?! (?:week|month|year|as))"
    r"|(?:To|With|For|On|At|By|Despite|Given) that\b|As a result|.* (?:just|exactly|do) that\.$"
    r"|.*\b(?:he|she|they) (?:said|says?|added|wrote|told)\b"
)
_CONNECTIVE = re.compile(
    r"(?:But|And|So|Yet|Now|Then|Still|However|Instead|Meanwhile|Also|Well|Or|Certainly|Moreover|Further\w*"
    r"|Additionally|In addition|For (?:example|instance)|To (?:address|this|bridge|tackle))\b"
)
_WEEKDAY = re.compile(r"\b[A-Z]\w+day\b")
_LIVE_BLOG = re.compile(
    r"[–-] (?:\w+ ){0,3}live$|as it happened|\b(?:live(?: updates)?:|watch live)", re.IGNORECASE
)
_DEFINITE = re.compile(r"(?:The|(?:In|During|At|Under) the(?= [a-z]+,)) ((?:[a-z][\w-]+ ?){1,2})")
_FULL_NAME = re.compile(r"\b[A-Z][a-z]+ (?=([A-Z][a-z]\w*)\b(?! [A-Z]))")
_ARTICLE = re.compile(r"(?i)\b(?:the|an?) ")
_TENSED = re.compile(r"\b(?:ha[sd]|have|is|are|was|were|will|said|says)\b")
_THIRD_PERSON = {"We": "The authors", "we": "the authors", "Our": "The authors’", "our": "the"}
_PAPER_PREAMBLE = re.compile(r"^(?:In this \w+|To [^,]{0,60}\bth(?:is|ese)\b[^,]*|\w+),? we\b")
_DAY = r"(?:today|yesterday|tonight|tomorrow|this (?:morning|afternoon|evening)|last night)"
# Only where it stands alone: "until today" and "today's vote" cannot lose the word.
_SPARE_DAY = re.compile(
    r"(?<!\bof)(?<!\bby)(?<!\bto)(?<!for)(?<!from)(?<!than)(?<!until)(?<!since)(?<!ing)(?<!,)"
    r"(?<!\band)(?<!\bbut) (?:earlier |early |late )?"
    r"(?:today|yesterday|this morning|last night)(?=[ ,.])"
)
_DATED = re.compile(rf"\b{_DAY}\b|^(?i:{_DAY})\b")


@dataclass(frozen=True)
class Line:
    report: Report
    text: str
    passage: str
    """As the outlet has it, where `text` is in the third person or has lost a `today`."""
    position: int
    """-1 for the headline."""
    leans: bool = False
    """It makes sense only straight after the sentence before it."""
    needs: frozenset[str] = frozenset()
    """Terms that it takes as introduced, such as a bare surname."""
    seconds: bool = False
    """A headline that is not quoted: it shows only that its outlet has the story too."""

    @property
    def is_headline(self) -> bool:
        return self.position < 0

    @property
    def is_standfirst(self) -> bool:
        """In headline English, with no articles and no stop or no tense. It can only be quoted."""
        summary = self.report.summary
        if self.is_headline or self.passage[:-1] not in summary or _ARTICLE.search(summary):
            return False
        english = re.search(r" (?:to|of|and|for|with) ", summary)
        return self.passage[:-1] == summary or bool(english and not _TENSED.search(summary))

    @cached_property
    def length(self) -> int:
        return word_count(self.text)

    @cached_property
    def outlet(self) -> str:
        return outlet_key(self.report.publisher)


@lru_cache(maxsize=512)
def lines_of(report: Report, article: str) -> tuple[Line, ...]:
    title = headline(report.title, report.publisher)
    if _LIVE_BLOG.search(title):
        return ()
    lines = list(_sentences(report, tidied(article))) or _sentences(report, tidied(report.summary))
    fit = not gives_orders(title) if report.kind == "paper" else states_news(title)
    if fit and not _DATED.search(title):
        return (Line(report, title, report.title, -1), *lines)
    return tuple(lines)


def _sentences(report: Report, passages: Sequence[str]) -> Iterator[Line]:
    for position, passage in enumerate(passages):
        text = _third_person(passage) if report.kind == "paper" else _timeless(passage)
        unquoted = QUOTATION.sub("", text)
        # A quotation must stay as a reader of the source will find it.
        intact = QUOTATION.findall(text) == QUOTATION.findall(passage)
        unfit = _CONNECTIVE.match(text) or _DATED.search(unquoted)
        if intact and is_reporting(text) and not unfit:
            leans = bool(_LEANS.match(_WEEKDAY.sub("", unquoted)))
            own = report.kind == "paper" and text != passage
            needs = frozenset() if own else _assumed(text, passages[:position])
            yield Line(report, text, passage, position, leans, needs)


def _timeless(sentence: str) -> str:
    """A dispatch is read for days, and the outlet's `today` was in a time zone of its own."""
    return _SPARE_DAY.sub("", sentence)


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
    return assumed | frozenset(stems(subject[1])[:1] if subject and before else ())
