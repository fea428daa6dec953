"""How squarely a report sits on an agent's beat.

Meaning alone finds pieces that resemble the beat's name, and words alone find homonyms, so a
report needs both: the beat's own words, used in the beat's sense.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shared.charter import Charter
from shared.embeddings import Vectors
from shared.report import Report
from shared.text.prose import COMMON, spaced_words, stem, words

OPENING_CHARACTERS = 400
# Likeness to the beat at which a report is no more alike than any other, and plainly on it.
UNRELATED, PLAINLY_ON = 0.14, 0.44
SECTIONS = (
    "Smartphones, laptops and consumer gadgets",
    "War, military strikes and armed conflict",
    "Party politics and elections",
    "Sports matches and athletes",
    "Films, music and celebrities",
    "Severe weather and natural disasters",
    "Stock markets and company earnings",
    "Crime, police and shootings",
    "Diseases, doctors and medicine",
    "Video games and consoles",
    "Stars, planets and galaxies",
    "Food, travel and lifestyle",
)
"""The rest of the paper. A phone called Galaxy is more like one of these than like astronomy."""
FOREIGN_SECTION = 0.35
HOMONYM_DOUBT = 2
# A stem would make "vulnerable" a vulnerability, "agentic" an agent and housing a House.
_UNSTEMMED = re.compile(
    r"(\w{4,}(?:able|ive|ic|ous)|(?i:hous|min|box|market|account|engineer|cycl|polic|stream)ing)s?"
)
_MISLEADING_NAME = re.compile(r"\b(?:West Bank|White House|Silicon Valley|Ivory Coast)\b")
"""Each counts as one word, since it has nothing to do with its parts."""


@lru_cache(maxsize=20_000)
def _token(word: str) -> str:
    """A short acronym keeps its case, since ICE is not ice nor WHO who."""
    bare = re.sub(r"['’]s$|\.|(?<=[A-Z])s$", "", word)
    if len(bare) <= 3 and sum(map(str.isupper, bare)) > 1:
        return bare
    whole = _UNSTEMMED.fullmatch(bare)
    return whole[1].casefold() if whole else stem(bare)


class Wording(NamedTuple):
    """A text's tokens, worked out once for all agents."""

    tokens: tuple[str, ...]
    spaced: str

    @classmethod
    def of(cls, text: str) -> "Wording":
        joined = _MISLEADING_NAME.sub(lambda name: name[0].replace(" ", "_"), text)
        tokens = tuple(map(_token, spaced_words(joined)))
        return cls(tokens, f" {' '.join(tokens)} ")


class Copy(NamedTuple):
    headline: Wording
    opening: Wording


@lru_cache(maxsize=2048)
def _copy(title: str, summary: str) -> Copy:
    return Copy(Wording.of(title), Wording.of(summary[:OPENING_CHARACTERS]))


class Vocabulary:
    def __init__(self, terms: Iterable[str]) -> None:
        self._by_first: dict[str, list[str]] = {}
        for term in filter(lambda wording: wording.tokens, map(Wording.of, terms)):
            self._by_first.setdefault(term.tokens[0], []).append(term.spaced)

    def used_in(self, text: Wording) -> set[str]:
        likely = (t for first in self._by_first.keys() & text.tokens for t in self._by_first[first])
        return {term for term in likely if term in text.spaced}

    def weight(self, copy: Copy) -> float:
        """From 0 to 1. A headline says what a piece is about; an opening may only mention it."""
        headline = self.used_in(copy.headline)
        opening = self.used_in(copy.opening)
        if not headline and not opening:
            return 0
        return min(1, 0.55 * bool(headline) + 0.15 * bool(opening) + 0.15 * len(headline | opening))

    def agreement(self, copies: Sequence[Copy]) -> tuple[float, int]:
        """The share of reports that use a term, and how many terms more than one of them uses."""
        used = [self.used_in(copy.headline) | self.used_in(copy.opening) for copy in copies]
        uses = Counter(term for terms in used for term in terms)
        return sum(map(bool, used)) / len(used), sum(count > 1 for count in uses.values())


def probes_for(domain: str, charter: Charter) -> list[str]:
    return [*SECTIONS, *charter.beats, ", ".join((domain, *charter.terms[:10]))]


class Beat:
    def __init__(self, domain: str, charter: Charter, probes: Vectors) -> None:
        self._names = charter.beats
        self._terms = Vocabulary((*charter.terms, domain))
        self._also = Vocabulary(charter.also) if charter.also else None
        self._domain = frozenset(_token(w) for w in words(domain) if w.casefold() not in COMMON)
        self._papers = "papers" not in charter.without
        sections, own = np.split(probes, [len(SECTIONS)])
        whole = own.mean(axis=0)
        # Beats that only repeat the domain's name say too little to rule any section out.
        foreign = ((sections @ own.T).max(axis=1) < FOREIGN_SECTION) & (domain not in charter.beats)
        self._own = len(own)
        self._probes = np.vstack([own, whole / np.linalg.norm(whole), sections[foreign]])

    def likeness(self, vectors: Vectors, doubt: float = HOMONYM_DOUBT) -> Vectors:
        """For each row, from 0 to 1: half to the nearest beat, half to the charter as a whole.

        `doubt` is how much it counts against a row that another section is nearer still.
        """
        cosines = vectors @ self._probes.T
        nearest = cosines[:, : self._own].max(axis=1)
        elsewhere = cosines[:, self._own + 1 :].max(axis=1, initial=-1)
        alike = (nearest + cosines[:, self._own]) / 2 - doubt * np.maximum(elsewhere - nearest, 0)
        scaled: Vectors = np.clip((alike - UNRELATED) / (PLAINLY_ON - UNRELATED), 0, 1)
        return scaled

    def fit(self, report: Report, likeness: float) -> float:
        if not likeness or (report.kind == "paper" and not self._papers):
            return 0
        copy = _copy(report.title, report.summary)
        weight = self._terms.weight(copy)
        if self._also:
            weight = (weight * self._also.weight(copy)) ** 0.6
        if len(self._domain) > 1 and self._domain <= {*copy.headline.tokens, *copy.opening.tokens}:
            weight = max(weight, 0.45)  # the domain's words, though not side by side
        return float((weight * likeness) ** 0.5)

    def agreed_fit(self, reports: Sequence[Report], vectors: Vectors) -> float:
        """Of several outlets' reports taken together.

        A big story's headlines stop saying what every reader knows, so each alone looks off the
        beat. Between them they still use its words.
        """
        share, agreed = self._terms.agreement(
            copies := [_copy(r.title, r.summary) for r in reports]
        )
        weight = min(1, 0.6 * share + 0.15 * agreed)
        if self._also:
            weight *= min(1, 1.25 * self._also.agreement(copies)[0])
        centre = vectors.mean(axis=0, keepdims=True)
        # One word may be a homonym in every report, but hardly two.
        doubt = HOMONYM_DOUBT if agreed < 2 else 0
        return float((weight * self.likeness(centre / np.linalg.norm(centre), doubt)[0]) ** 0.5)

    def nearest(self, vectors: Sequence[Vectors]) -> str:
        cosines = self._probes[: len(self._names)] @ np.mean(vectors, axis=0)
        return self._names[int(cosines.argmax())]
