"""A name must be one that the source gives, in some form, and put together as the source has it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from services.writer.check.offices import is_office
from services.writer.check.roster import WORD, are_one_name, bare, roster
from services.writer.check.spelling import is_ordinary, is_proper, may_be_verb
from shared.text.dates import undated
from shared.text.prose import COMMON, sentences
from shared.text.units import unit_after, unit_before

_COURTESY = frozenset(["mr", "mrs", "ms", "dr", "prof", "jr", "sr", "inc", "corp", "ltd", "co"])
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


def names(claim: str, source: str) -> Iterator[str]:
    given = roster(source)
    for sentence in sentences(undated(claim)):
        headline = _is_headline(sentence)
        for run in _runs(sentence):
            written = [word[0] for word in run]
            missing = [
                re.sub("['’]s$", "", word[0])
                for place, word in enumerate(run)
                if not given.has(written, place) and _is_name(word, headline)
            ]
            if missing:
                yield f"The name {' '.join(missing)} is not in the source."
            for one, other in pairwise(run):
                joined = not headline and are_one_name(one, other) and not is_office(one[0])
                if joined and given.are_two_people(bare(one[0]), bare(other[0])):
                    yield f"The name {one[0]} {other[0]} joins two names in the source."


def _runs(sentence: str) -> Iterator[list[re.Match[str]]]:
    """Capitalised words that stand together."""
    run: list[re.Match[str]] = []
    for word in WORD.finditer(sentence):
        if word[0] == word[0].lower() or re.search(r"\d", word[0]):
            continue
        if run and sentence[run[-1].end() : word.start()] not in (" ", " of ", "-"):
            yield run
            run = []
        run.append(word)
    yield run


def _is_name(word: re.Match[str], in_headline: bool) -> bool:
    sentence, plain = word.string, bare(word[0])
    if len(plain) < 2 or plain in _COURTESY or _is_unit(word):
        return False
    if re.search("(?<=.)[A-Z]", word[0]) and not (word[0].isupper() and plain in COMMON - {"who"}):
        return True
    if re.split("['’]", word[0].lower())[0] in COMMON or _CONTRACTION.search(word[0]):
        return False
    if in_headline:
        return not is_ordinary(plain)
    if _FRESH_START.search(sentence, max(word.start() - 8, 0), word.start()):
        stem_end = word.start() + len(re.sub("['’]s$", "", word[0]))
        return _opens_as_name(plain, sentence[stem_end : stem_end + 100])
    return True


def _opens_as_name(word: str, after: str) -> bool:
    """Where any word would have a capital, the dictionary and what follows decide."""
    one_actor = bool(_ACTS.match(after))
    if not is_ordinary(word):
        return one_actor or _is_english(after)
    if word in _BODIES:
        return False
    if is_proper(word):
        following = next(iter(re.findall(r"^ (\w+)", after)), "")
        return one_actor or following.istitle() or may_be_verb(following)
    if re.search("s$|men$|people", word):
        # A plural needs no article, but only a name such as Reuters takes a singular verb.
        return one_actor and bool(re.match(r" (?!plans)[a-z]+s\b", after))
    return one_actor and not word.endswith(("one", "body", "day"))


def _is_english(text: str) -> bool:
    """In another language, a word's absence from the dictionary shows nothing."""
    found = [word for word in WORD.findall(text) if word.islower() and word.isalpha()][:8]
    return sum(not is_ordinary(word) for word in found) < 3


def _is_unit(word: re.Match[str]) -> bool:
    """`5 GW` and `USD 5` are checked as figures."""
    text, (start, end) = word.string, word.span()
    follows = re.search(r"\d ?°?$", text[max(start - 3, 0) : start]) and unit_after(text, start)[0]
    return bool(follows or (unit_before(text, end)[0] and text[end : end + 2].strip().isdigit()))


def _is_headline(sentence: str) -> bool:
    long = [word for word in sentence.split() if len(word) > 3 and word[0].isalpha()]
    return len(long) > 2 and not sentence.endswith(".") and not any(map(str.islower, long))
