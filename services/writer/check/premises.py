"""Finds the few sentences of a source that bear on a claim."""

import math
from collections import Counter
from itertools import pairwise

from shared.text.prose import sentences, stems

PREMISE_WORDS = 130
LEAST_GAIN = 0.06
"""The share of a claim that one more sentence must account for."""


class Premises:
    def __init__(self, source: str) -> None:
        self._sentences = [piece for whole in sentences(source) for piece in _pieces(whole)]
        self._terms = [_terms(sentence) for sentence in self._sentences]
        self._spread = Counter(term for terms in self._terms for term in terms)

    def premise(self, claim: str) -> str:
        """In the source's order. A short source is given whole."""
        if sum(map(self._length, range(len(self._sentences)))) <= PREMISE_WORDS:
            return " ".join(self._sentences)
        bearing = self._covering(claim)
        # The sentence before says who "he" is, and the first what the story is about.
        context = [max(bearing[0] - 1, 0), 0] if bearing else [0]
        kept, room = set(), PREMISE_WORDS
        for place in dict.fromkeys(bearing + context):
            if self._length(place) <= room:
                kept.add(place)
                room -= self._length(place)
        return " ".join(self._sentences[place] for place in sorted(kept))

    def _covering(self, claim: str) -> list[int]:
        """Each sentence adds the most to what those before it cover, rare terms counting most."""
        weights = {
            term: math.log(1 + len(self._terms) / self._spread[term]) / (2 if " " in term else 1)
            for term in sorted(_terms(claim))
            if term in self._spread
        }
        least = LEAST_GAIN * sum(weights.values())
        chosen: list[int] = []
        while weights:
            gains = [sum(w for term, w in weights.items() if term in t) for t in self._terms]
            if max(gains) < least:
                break
            chosen.append(gains.index(max(gains)))
            weights = {t: w for t, w in weights.items() if t not in self._terms[chosen[-1]]}
        return chosen

    def _length(self, place: int) -> int:
        return len(self._sentences[place].split())


def _terms(text: str) -> set[str]:
    found = stems(text)
    return {*found, *map(" ".join, pairwise(found))}


def _pieces(sentence: str) -> list[str]:
    """Text with no stops is cut, so that any part of it can fit a premise."""
    found, most = sentence.split(), PREMISE_WORDS * 2 // 3
    return [" ".join(found[start : start + most]) for start in range(0, len(found), most)]
