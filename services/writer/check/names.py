"""A name must be one that the source gives, in some form, and put together as the source has it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from services.writer.check.aliases import other_forms
from services.writer.check.spelling import folded, is_ordinary, is_proper, may_be_verb
from shared.dates import undated
from shared.prose import COMMON, sentences, stem

FURTHEST_APART = 3
"""Words between the parts of one name, which leaves room for a middle name or a nickname."""
LONGEST_ACRONYM = 6

_WORD = re.compile(r"(?:[^\W\d_]\.){2,}|\w+(?:['’]\w+)?")
_COURTESY = frozenset(["mr", "mrs", "ms", "dr", "prof", "jr", "sr", "inc", "corp", "ltd", "co"])
_JOINING = frozenset(["of", "and", "for", "the", "on", "in"])
_FRESH_START = re.compile(r"""(?:[:“"‘(—•*]|(?<!\w)'|^\W*(?:\d+[.)])?) ?$""")
_ACTS = re.compile(
    r"['’]s\b|, (?:who|whose)\b| (?:(?:has|had|also|later|now|then) ){0,2}(?:said|told|wrote|found"
    r"|thinks|bought|paid|(?:say|believe|announce|confirm|decline|claim|argue|warn|agree|unveil|sue"
    r"|acquire|insist|estimate|expect|accuse|allege|refuse|promise|disclose|want)(?:s|d|ed)"
    r"|denie[sd]|admit(?:s|ted)|launched|released|reported|added|plans to|intends)\b"
)
_CONTRACTION = re.compile("n['’]t$|^Let['’]s$")
_BODIES = frozenset(["police", "government", "research", "staff", "management", "industry", "data"])
"""Ordinary words that act with no article before them, as a name does."""


class _Index:
    """Where each word of a source stands."""

    def __init__(self, source: str) -> None:
        self.words = [_bare(word) for word in _WORD.findall(source)]
        self.text = f" {' '.join(self.words)} "
        self.stems = set(map(stem, self.words))
        self.initials = "".join(word[0] for word in self.words if word and word not in _JOINING)
        self.capitals = "".join(
            word[0].lower() if word[0].isupper() else " "
            for word in _WORD.findall(source)
            if word.lower() not in _JOINING
        )
        self.acronyms = {_bare(word) for word in _WORD.findall(source) if word.isupper()}
        self.places: defaultdict[str, list[int]] = defaultdict(list)
        for place, word in enumerate(self.words):
            self.places[word].append(place)


_indexed = lru_cache(maxsize=64)(_Index)


def names(claim: str, source: str) -> Iterator[str]:
    index = _indexed(source)
    for sentence in sentences(undated(claim)):
        for run in _runs(sentence):
            bare = [_bare(word[0]) for word in run]
            missing = [
                re.sub("['’]s$", "", word[0])
                for place, word in enumerate(run)
                if _is_name(word) and not _is_given(word[0], bare, place, index)
            ]
            if missing:
                yield f"The name {' '.join(missing)} is not in the source."
            elif spliced := _spliced(run, index):
                yield f"The name {spliced} is not in the source, although its parts are."


def _runs(sentence: str) -> Iterator[list[re.Match[str]]]:
    """Capitalised words that stand together."""
    run: list[re.Match[str]] = []
    for word in _WORD.finditer(sentence):
        if word[0] == word[0].lower() or re.search(r"\d", word[0]):
            continue
        if run and sentence[run[-1].end() : word.start()] not in (" ", " of ", "-"):
            yield run
            run = []
        run.append(word)
    yield run


def _is_name(word: re.Match[str]) -> bool:
    """Where any word would have a capital, the dictionary and the next word decide."""
    sentence, bare = word.string, _bare(word[0])
    if len(bare) < 2 or bare in _COURTESY:
        return False
    if re.search("(?<=.)[A-Z]", word[0]) and not (word[0].isupper() and bare in COMMON - {"who"}):
        return not re.search(r"\d ?°?$", sentence[: word.start()][-3:])  # a unit, as in 5 GW
    if re.split("['’]|n['’]t", word[0].lower())[0] in COMMON or _CONTRACTION.search(word[0]):
        return False
    if _is_headline(sentence):
        return not is_ordinary(bare)
    if not _FRESH_START.search(sentence[: word.start()]) or not is_ordinary(bare):
        return True
    if bare in _BODIES:
        return False
    after = sentence[word.start() + len(re.sub("['’]s$", "", word[0])) :]
    one_actor = bool(_ACTS.match(after))
    if is_proper(bare):
        following = next(iter(re.findall(r"^ (\w+)", after)), "")
        return one_actor or following.istitle() or may_be_verb(following)
    return one_actor and not re.search("s$|men$|people|one$|body$|day$", bare)


def _is_headline(sentence: str) -> bool:
    long = [word for word in sentence.split() if len(word) > 3 and word[0].isalpha()]
    return len(long) > 2 and not sentence.endswith(".") and not any(map(str.islower, long))


def _is_given(word: str, run: list[str], place: int, index: _Index) -> bool:
    bare = run[place]
    if {bare, bare + "s", bare.removesuffix("s")} & index.places.keys():
        return True
    if is_ordinary(bare) and not is_proper(bare) and stem(bare) in index.stems:
        return True
    if word.removesuffix("s").isupper() and len(bare) > 1:
        letters = bare[:-1] if word.endswith("s") else bare
        if letters in index.capitals or (len(letters) > 2 and letters in index.initials):
            return True
    spans = (
        run[start:end]
        for start in range(max(place - LONGEST_ACRONYM, 0), place + 1)
        for end in range(place + 1, min(len(run), start + LONGEST_ACRONYM) + 1)
    )
    return any(
        _is_spelled_out(span, index)
        or "".join(span) in index.places
        or any(f" {form} " in index.text for form in other_forms(" ".join(span)))
        for span in spans
    )


def _is_spelled_out(span: list[str], index: _Index) -> bool:
    """Two initials fit too many names to vouch for a word that the dictionary lacks."""
    telling = len(span) > 2 or (len(span) == 2 and all(map(is_ordinary, span)))
    return telling and "".join(part[0] for part in span) in index.acronyms


def _spliced(run: list[re.Match[str]], index: _Index) -> str | None:
    """One person's first name with another's surname."""
    for first, last in pairwise(run):
        one, other = _bare(first[0]), _bare(last[0])
        personal = all(
            word[0].istitle()
            and is_proper(bare)
            and not is_ordinary(bare)
            and not other_forms(bare)
            for word, bare in ((first, one), (last, other))
        )
        if personal and first.string[first.end() : last.start()] == " ":
            near = {p + step for p in index.places.get(one, ()) for step in _NEAR}
            if near and other in index.places and near.isdisjoint(index.places[other]):
                return f"{first[0]} {last[0]}"
    return None


_NEAR = range(-FURTHEST_APART, FURTHEST_APART + 1)


def _bare(word: str) -> str:
    return folded(word).removesuffix("'s").replace(".", "")
