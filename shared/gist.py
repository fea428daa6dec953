"""What a story is about, by which reports and sentences are weighed."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from functools import lru_cache

from shared.prose import stems
from shared.report import Report

ON_STORY = 0.3
PREVIEW_LASTS = timedelta(hours=3)
_NAME = re.compile(r"(?<=[a-z,] )(?:[a-z]?[A-Z][\w.-]*(?: (?:and |of )?(?=[A-Z]))?)+")
_PREVIEW = re.compile(r"\b(?:set|expected|scheduled|poised|due|on track|preparing) to\b")


@lru_cache(maxsize=8192)
def terms(text: str) -> frozenset[str]:
    """Stems, with `$20bn` and `20 billion` sharing their figure."""
    spaced = re.sub(r"(?<=\d)(?=(?:bn|[mbBM])\b)", " ", text)
    spaced = re.sub(r"\b([A-Z])\.([A-Z])\.", r"\1\2", spaced)
    return frozenset(term for term in stems(spaced) if len(term) > 1 or term.isdigit())


def names(text: str) -> list[frozenset[str]]:
    """The terms of each name that does not open a sentence, where a capital shows nothing."""
    return [terms(name) for name in _NAME.findall(text) if not name.endswith(("day", "day."))]


def figures(found: frozenset[str]) -> list[str]:
    return [term for term in found if re.fullmatch(r"(?!20\d\d$)\d[\d.]*", term)]


class Gist:
    """The leading headline's terms, weighed by how many reports agree."""

    def __init__(self, reports: Sequence[Report], title: str) -> None:
        self.mentions = Counter(t for r in reports for t in terms(f"{r.title} {r.summary}"))
        self._weights = {term: self.mentions[term] or 1 for term in terms(title)}
        self._latest = max(report.published for report in reports)
        prose = " ".join(report.summary for report in reports)
        plain = terms(" ".join(re.findall(r"\b[a-z]+\b", prose)))
        self._subjects = terms(title) & terms(" ".join(re.findall(r"\w*[A-Z]\w*", prose))) - plain

    def told_by(self, text: str) -> float:
        return self._share(terms(text), frozenset(self._weights))

    def named_by(self, text: str) -> float:
        """The share of the headline's names that `text` has."""
        return self._share(terms(text), self._subjects) if self._subjects else 1

    def covers(self, report: Report) -> bool:
        text = f"{report.title} {report.summary}"
        return self.told_by(text) >= ON_STORY and self.named_by(text) >= ON_STORY

    def has_overtaken(self, report: Report, text: str) -> bool:
        """`Is set to` may well have happened, once later reports are in."""
        return self._latest - report.published > PREVIEW_LASTS and bool(_PREVIEW.search(text))

    def _share(self, found: frozenset[str], of: frozenset[str]) -> float:
        whole = sum(self._weights[term] for term in of)
        return sum(self._weights[term] for term in of & found) / (whole or 1)
