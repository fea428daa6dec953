"""What a story is about, by which reports and sentences are weighed."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import lru_cache

from shared.outlets import outlet_key
from shared.report import Report
from shared.text.prose import stems

ON_STORY = 0.3
SOME_OF_THE_DEED = 0.25
PREVIEW_LASTS = timedelta(hours=3)
_NAME = re.compile(r"(?<=[a-z,] )(?:[a-z]?[A-Z][\w.-]*(?: (?:and |of )?(?=[A-Z]))?)+")
_PREVIEW = re.compile(
    r"\b(?:set|expected|scheduled|poised|due|on track|preparing) to\b|\bwill\b.*\bon [A-Z]\w+day\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=2048)
def terms(text: str) -> frozenset[str]:
    """Stems, with `$20bn` and `20 billion` sharing their figure."""
    spaced = re.sub(r"(?<=\d)(?=(?:bn|mn|[mbBMkK])\b)", " ", text)
    spaced = re.sub(r"\b([A-Z])\.([A-Z])\.", r"\1\2", spaced)
    return frozenset(term for term in stems(spaced) if len(term) > 1 or term.isdigit())


def names(text: str) -> list[frozenset[str]]:
    """The terms of each name that does not open a sentence, where a capital shows nothing."""
    return [terms(name) for name in _NAME.findall(text) if not name.endswith(("day", "day."))]


def always_capitalised(prose: str) -> frozenset[str]:
    """Headlines capitalise at will, so only prose can show that a term is a name."""
    capitalised, plain = (re.findall(form, prose) for form in (r"\b\w*[A-Z][\w.]*", r"\b[a-z]+\b"))
    return terms(" ".join(capitalised)) - terms(" ".join(plain))


def figures(found: frozenset[str]) -> list[str]:
    return [term for term in found if re.fullmatch(r"(?!20\d\d$|000$)\d[\d.]*", term)]


class Gist:
    """The leading headline's terms and those that most headlines share, weighed by agreement."""

    def __init__(self, reports: Sequence[Report], title: str) -> None:
        self.mentions = _by_outlet(reports, lambda report: f"{report.title} {report.summary[:400]}")
        headlined = _by_outlet(reports, lambda r: r.title.removesuffix(r.publisher))
        outlets = len({outlet_key(report.publisher) for report in reports})
        shared = {term for term, count in headlined.items() if count >= max(outlets / 2, 2)}
        self._weights = {term: self.mentions[term] or 1 for term in terms(title) | shared}
        self._latest = max(report.published for report in reports)
        self.names = always_capitalised(" ".join(report.summary for report in reports))
        self.names |= terms(" ".join(map(_named_in, (report.title for report in reports))))
        self._subjects = self.names & terms(title)
        self._deed = terms(title) - self.names
        self._topic = {term for term in stems(title)[:1] if headlined[term] > 1}
        self.key = frozenset(
            term
            for term, count in headlined.items()
            if self.mentions[term] >= max(outlets / 3, 2) and (count > 1 or term in self.names)
        )
        """What several outlets thought worth a headline, so a brief should not leave it out."""

    def told_by(self, text: str) -> float:
        return self._share(terms(text), frozenset(self._weights))

    def named_by(self, text: str) -> float:
        """The share of the headline's names that `text` has."""
        return self._share(terms(text), self._subjects) if self._subjects else 1

    def has_topic(self, text: str) -> bool:
        """Whether it has the word that the headline opens on, where other headlines have it too."""
        return self._topic <= terms(text)

    def has_deed(self, text: str) -> bool:
        """Whether it says some of what the headline says happened, and not only to whom."""
        return len(self._deed & terms(text)) >= SOME_OF_THE_DEED * len(self._deed)

    def covers(self, report: Report) -> bool:
        """A headline with names of its own, and without the story's, is about somewhere else."""
        text = f"{report.title} {report.summary[:400]}"
        told, named = self.told_by(text), self.named_by(text)
        own = terms(report.title.removesuffix(report.publisher)) & self.names
        if sum(self.mentions[name] < 2 for name in own) >= 2:
            return told >= ON_STORY and named >= 2 * ON_STORY
        return told >= 2 * ON_STORY or min(told, named) >= ON_STORY

    def has_overtaken(self, report: Report, text: str) -> bool:
        """`Is set to` may well have happened, once later reports are in."""
        late = self._latest - report.published > PREVIEW_LASTS
        return late and bool(_PREVIEW.search(text) or _PREVIEW.search(report.title))

    def _share(self, found: frozenset[str], of: frozenset[str]) -> float:
        whole = sum(self._weights[term] for term in of)
        return sum(self._weights[term] for term in of & found) / (whole or 1)


def _named_in(title: str) -> str:
    """In Title Case only an acronym shows itself to be a name."""
    in_sentence_case = re.search(r" [a-z]{5}", title)
    mark = r"(?<=[a-z,] )[A-Z][\w.]*" if in_sentence_case else r"\b[A-Z][A-Z.]+(?!\w)"
    return " ".join(re.findall(mark, title.rpartition(" - ")[0] or title))


def _by_outlet(reports: Sequence[Report], text: Callable[[Report], str]) -> Counter[str]:
    used = {(outlet_key(r.publisher), term) for r in reports for term in terms(text(r))}
    return Counter(term for _, term in used)
