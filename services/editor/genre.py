"""Tells news from the other things that fill a feed, by how a piece is headlined and filed."""

import re
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import urlsplit

import yaml

from shared.report import Report
from shared.text.prose import clip, words


class Genre(NamedTuple):
    name: str
    """With its article: "a listicle"."""
    sign: str
    """What gave it away, for the spike's reason."""


class _Rule(NamedTuple):
    name: str
    headline: re.Pattern[str]
    sections: frozenset[str]


_QUOTED = re.compile(r"""(?<!\w)["“‘'].+?["”’'](?!\w)""")
_DATA = yaml.safe_load((files(__package__) / "genres.yaml").read_bytes())
_RULES = [
    _Rule(
        genre["name"],
        re.compile("|".join(genre["headline"]), re.IGNORECASE),
        frozenset(genre.get("sections", ())),
    )
    for genre in _DATA["genres"]
]
_EVENTS = frozenset(_DATA["events"].split())
_INFLECTED = re.compile(r"(\w+?)(?:i?es|i?ed|s)")
_BEFORE_A_NOUN = frozenset(_DATA["before_a_noun"].split())
_STAKES = re.compile(rf"\b(?:{'|'.join(_DATA['stakes'].split())})\b", re.IGNORECASE)


def genre_of(report: Report) -> Genre | None:
    """None for news. A paper's title follows other conventions, and is never held against it."""
    return None if report.kind == "paper" else _genre(report.title, report.url)


@lru_cache(maxsize=2048)
def _genre(title: str, url: str) -> Genre | None:
    # A source's "I" or "you" in quotation marks does not make the piece personal.
    own_words = _QUOTED.sub("Quote", title).replace("’", "'")
    sections = urlsplit(url).path.lower().split("/")[:-1]
    for rule in _RULES:
        if match := rule.headline.search(own_words):
            return Genre(rule.name, _sign(match))
        if section := next((name for name in sections if name in rule.sections), None):
            return Genre(rule.name, f"the outlet files it under “{section}”")
    return None


def _sign(match: re.Match[str]) -> str:
    found = clip(match[0].strip(" :|–—-"), 40) or "|"
    if match[0].endswith("?"):
        return "its headline is a question"
    return f"its headline {'has' if match.start() else 'opens with'} “{found}”"


@lru_cache(maxsize=2048)
def reports_an_event(title: str) -> bool:
    """News headlines say that someone did something; features name a theme."""
    return any(
        (before in ("is", "are") and word.endswith("ing"))
        or (not _before_a_noun(before) and (word in _EVENTS or _inflects_an_event(word)))
        for before, word in pairwise(words(title.casefold()))
    )


def _before_a_noun(word: str) -> bool:
    return word in _BEFORE_A_NOUN or word.endswith(("'s", "’s"))


def _inflects_an_event(word: str) -> bool:
    ending = _INFLECTED.fullmatch(word)
    return ending is not None and any(
        base in _EVENTS for base in (ending[1], ending[1] + "e", ending[1][:-1], ending[1] + "y")
    )


def has_stakes(text: str) -> bool:
    """Whether it speaks of lives, law, government or large sums."""
    return bool(_STAKES.search(text))
