"""Plain text as sentences, words and stems."""

import re
from functools import lru_cache

import Stemmer

_WORD = re.compile(r"\w+(?:['’.]\w+)*")
_BREAK = re.compile(r"""(?<=[.!?])["”’')\]]*\s+(?=["“‘'(\[]*[^\W_a-z])|(?<=[。！？।])\s*|\n\s*""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-WYZ]|Mr|Mrs|Ms|Dr|Prof|Sen|Rep|Gov|Gen|Lt|Col|Sgt|Capt|St|Jr|Sr|Inc|Corp|Co|Ltd|Bros"
    r"|No|vs|v|al|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|Calif|Fla|Mass|Minn)|\b(?:[A-Za-z]\.)+[A-Za-z])\.$"
)
COMMON = frozenset(
    """a about after again against all also am amid an and any are as at be because been before
    being between both but by can could did do does during each for from had has have he her here
    him his how i if in into is it its just may me more most my new no not now of off on one only
    or other our out over own s said say says she should so some such than that the their them
    then there these they this those through to too under up very was we were what when where
    which while who why will with would you your""".split()  # noqa: SIM905
)


def sentences(text: str) -> list[str]:
    found, start = [], 0
    for gap in _BREAK.finditer(text):
        if "\n" in gap[0] or not _ABBREVIATION.search(text[max(gap.start() - 12, 0) : gap.start()]):
            found.append(text[start : gap.end()].strip())
            start = gap.end()
    return [sentence for sentence in (*found, text[start:].strip()) if sentence]


def words(text: str) -> list[str]:
    return _WORD.findall(text)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    # A stemmer is not safe to share between threads, and is cheap to make.
    return str(Stemmer.Stemmer("english").stemWord(word.casefold().replace("’", "'")))


def stems(text: str) -> list[str]:
    """Of the words that carry meaning."""
    return [stem(word) for word in words(text) if word.casefold() not in COMMON]
