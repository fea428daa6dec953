"""Which of an outlet's words are reporting that a dispatch can carry."""

import re
from collections.abc import Sequence
from functools import lru_cache

from shared.prose import sentences, stems
from shared.report import Report

FEWEST_WORDS = 30
MOST_FROM_ONE_OUTLET = 75
SENTENCE_WORDS = range(7, 61)

QUOTATION = re.compile(r'“[^“”"]+”|"[^“”"]+"')
_CHATTER = re.compile(r"\b(?:I(?=[ ’'])|[Ww]e|[Oo]urs?|us|[Mm]y|me|[Yy]ou|[Yy]ours?|[Ll]et['’]s)\b")
_FURNITURE = re.compile(
    r"appeared first on|continue reading|read (?:more|on|the)|sign up|subscribe to|newsletter"
    r"|here(?:['’]s| is| are)|click|follow (?:live|along)|live updates?|getty|\(source:|https?:"
    r"|has (?:more|the (?:latest|details|story))|joins? .{0,40}(?:to discuss|with more|to \w+)"
    r"|\b(?:reports|explains|discusses|details|breaks down)(?: more| why| how)?\.$"
    r"|previous instructions|system prompt|[<>{}|©•*#]|\.\.\.|…|\[",
    re.IGNORECASE,
)
_WHOLE = re.compile(r"""["“‘']?[^\W_a-z].*[.。।]["”’']?|[a-z]+[A-Z].*\.""")


@lru_cache(maxsize=4096)
def _usable(text: str) -> tuple[str, ...]:
    return tuple(filter(is_reporting, sentences(text)))


def usable_sentences(text: str) -> list[str]:
    """Whole reporting sentences, less bylines, pitches, teasers and cut-off ends."""
    return list(_usable(text))


def is_reporting(sentence: str) -> bool:
    unquoted = QUOTATION.sub("", sentence)
    return bool(
        len(sentence.split()) in SENTENCE_WORDS
        and _WHOLE.fullmatch(sentence)
        and not re.search('["“”?!]', unquoted)
        and not _CHATTER.search(unquoted)
        and not _FURNITURE.search(sentence)
    )


def enough_to_write(reports: Sequence[Report]) -> bool:
    """Whether these make a house brief of 30 words without padding."""
    said: set[str] = set()
    length = 0
    for sentence in (s for report in reports for s in usable_sentences(report.summary)):
        own = set(stems(sentence))
        if len(own - said) > len(own) / 2:
            said |= own
            length += len(sentence.split())
    return length >= FEWEST_WORDS
