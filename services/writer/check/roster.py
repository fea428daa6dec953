"""The words of a source, indexed for the names that a claim may take from it."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from services.writer.check.spelling import folded, is_ordinary, is_proper
from shared.text.aliases import other_forms
from shared.text.prose import stem

LONGEST_ACRONYM = 6
WORD = re.compile(r"(?:[^\W\d_]\.){2,}(?:[^\W\d_]\b)?|\w+(?:['’]\w+)?")
_JOINING = frozenset(["of", "and", "for", "the", "on", "in"])
_NEAR = range(-3, 4)
"""Between the parts of one name there is room for a middle name or a nickname."""


class Roster:
    def __init__(self, source: str) -> None:
        found = list(WORD.finditer(source))
        self._places: defaultdict[str, set[int]] = defaultdict(set)
        for place, word in enumerate(found):
            self._places[bare(word[0])].add(place)
        self._text = f" {' '.join(bare(word[0]) for word in found)} "
        self._stems = set(map(stem, self._places))
        self._initials = "".join(word[0][0] for word in found if word[0].lower() not in _JOINING)
        self._acronyms = {bare(word[0]) for word in found if word[0].isupper()}
        pairs = [(one, other) for one, other in pairwise(found) if are_one_name(one, other)]
        leading = {one.start() for one, _ in pairs}
        alone = {bare(word[0]) for word in found if word.start() not in leading}
        self._first_names = {bare(one[0]) for one, _ in pairs} - alone
        self._surnames = {bare(other[0]) for _, other in pairs}

    def has(self, run: list[str], place: int) -> bool:
        """Whether the source gives one word of a run of capitalised words, in any form."""
        word = bare(run[place])
        if {word, word + "s", word.removesuffix("s")} & self._places.keys():
            return True
        if is_ordinary(word) and not is_proper(word) and stem(word) in self._stems:
            return True
        letters = run[place].removesuffix("s").replace(".", "")
        # Some sources have no capitals, but two small initials are found anywhere.
        if letters.isupper() and letters in (
            self._initials.upper() if letters[2:] else self._initials
        ):
            return True
        return any(
            self._has_otherwise(list(map(bare, run[start:end])))
            for start in range(max(place - LONGEST_ACRONYM, 0), place + 1)
            for end in range(place + 1, min(len(run), start + LONGEST_ACRONYM) + 1)
        )

    def are_two_people(self, first: str, last: str) -> bool:
        """The source has the one only as somebody's first name, and the other as another's last."""
        if first not in self._first_names or last not in self._surnames or not is_proper(first):
            return False
        near = (place + step for place in self._places[first] for step in _NEAR)
        return self._places[last].isdisjoint(near)

    def _has_otherwise(self, span: list[str]) -> bool:
        """As initials, as one word, or by an alias. Two initials vouch only for ordinary words."""
        telling = len(span) > 2 or (len(span) == 2 and all(map(is_ordinary, span)))
        return (
            (telling and "".join(part[0] for part in span) in self._acronyms)
            or "".join(span) in self._places
            or any(f" {form} " in self._text for form in other_forms(" ".join(span)))
        )


roster = lru_cache(maxsize=64)(Roster)


def are_one_name(one: re.Match[str], other: re.Match[str]) -> bool:
    return (
        one[0].istitle() and other[0][0].isupper() and one.string[one.end() : other.start()] == " "
    )


@lru_cache(maxsize=20_000)
def bare(word: str) -> str:
    return folded(word).removesuffix("'s").replace(".", "")
