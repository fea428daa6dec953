"""Learns from the news itself which words are rare, and which are names."""

import math
from collections import Counter

from shared.report import Report
from shared.scripts import LATIN, script_of
from shared.text.prose import stem, stems, words

Terms = dict[str, float]
OPENING = 300
HEADLINE_WEIGHT = 1.5
HALVE_AT = 20_000  # reports; yesterday's rare word may be today's common one, and memory stays flat
_UNREAD = 300  # so that the first words seen all count as rare


class Vocabulary:
    def __init__(self) -> None:
        self._reports = 0
        self._seen: Counter[str] = Counter()
        self._lower_case: Counter[str] = Counter()

    def __contains__(self, term: object) -> bool:
        """Whether it is an ordinary word, which a name is not."""
        return isinstance(term, str) and self._lower_case[term] * 5 > self._seen[term]

    def learn(self, report: Report) -> Terms:
        """Returns the report's terms as a unit vector, in which rare ones weigh most."""
        opening = report.summary[:OPENING]
        counts = dict.fromkeys(_terms(opening), 1.0)
        counts |= dict.fromkeys(_terms(report.title), HEADLINE_WEIGHT)
        self._reports += 1
        self._seen.update(counts.keys())
        self._lower_case.update(
            {stem(w) for w in words(f"{report.title} {opening}") if w.islower()}
        )
        weights = {
            term: count * math.log((self._reports + _UNREAD) / (self._seen[term] + 1))
            for term, count in counts.items()
        }
        if self._reports == HALVE_AT:
            self._reports //= 2
            self._seen, self._lower_case = _halved(self._seen), _halved(self._lower_case)
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}


def _terms(text: str) -> list[str]:
    if script_of(text) == LATIN:
        return stems(text)
    # Runs of three characters need no stemmer, and no spaces between words.
    return [text[at : at + 3].casefold() for at in range(len(text) - 2)]


def _halved(counts: Counter[str]) -> Counter[str]:
    return Counter({term: count // 2 for term, count in counts.items() if count > 1})
