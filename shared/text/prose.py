"""Plain text as sentences, words and stems."""

import re
from functools import lru_cache
from itertools import pairwise

import Stemmer

_WORD = re.compile(r"\w+(?:['’.]\w+)*")
_BREAK = re.compile(r"""(?<=[.!?])["”’')\]]*\s+(?=["“‘'(\[]*[^\W_a-z])|(?<=[。！？।])\s*|\n\s*""")
# Han and kana take about 1.7 characters to say an English word; Thai, Lao, Burmese and Khmer 5.
_UNSPACED = (
    (re.compile(r"[\u3001-\u30ff\u3400-\u9fff\uff01-\uff9f]"), 1.7),
    (re.compile(r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]"), 5),
)
_UNSPACED_RUN = re.compile(rf"(?:(?=\w)(?:{'|'.join(s.pattern for s, _ in _UNSPACED)})){{2,}}")
_INVISIBLE = re.compile(r"[\u00ad\u200b\u2060-\u2064\ufeff]|(?<![\u0600-\u0dff])[\u200c-\u200f]")
_STOPPED = re.compile(r"""[.!?。！？।؟\u0e00-\u0eff]["”’')」]*$""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-WYZ]|Mr|Mrs|Ms|Dr|Prof|Sen|Rep|Gov|Gen|Lt|Col|Sgt|Capt|St|Jr|Sr|Inc|Corp|Co|Ltd|Bros"
    r"|No|vs|v|al|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|Calif|Fla|Mass|Minn)|\b(?:[A-Za-z]\.)+[A-Za-z])\.$"
)
BYTES_PER_TOKEN = 4
COMMON = frozenset(
    """a about after again against all also am amid an and any are as at be because been before
    being between both but by can could did do does during each for from had has have he her here
    him his how i if in into is it its just may me more most my new no not now of off on one only
    or other our out over own s said say says she should so some such than that the their them
    then there these they this those through to too under up very was we were what when where
    which while who why will with would you your""".split()  # noqa: SIM905
)
_ONLY_ENGLISH = COMMON - {"a", "also", "am", "an", "do", "i", "in", "me", "no", "on", "s", "so"}
LONG_ENOUGH_TO_TELL, ENGLISH_SHARE = 20, 0.07


def sentences(text: str) -> list[str]:
    found, start = [], 0
    for gap in _BREAK.finditer(text):
        if "\n" in gap[0] or not _ABBREVIATION.search(text[max(gap.start() - 12, 0) : gap.start()]):
            found.append(text[start : gap.end()].strip())
            start = gap.end()
    return [sentence for sentence in (*found, text[start:].strip()) if sentence]


def stopped(sentence: str) -> str:
    """With a full stop, unless it has its own script's, or that script uses none."""
    return sentence if not sentence or _STOPPED.search(sentence) else f"{sentence}."


def visible(text: str) -> str:
    """Without characters that take no room. Joiners stay in scripts that spell with them."""
    return _INVISIBLE.sub("", text)


def clip(text: str, width: int) -> str:
    """On one line, cut at a space if it is too long."""
    line = " ".join(text.split())
    return line if len(line) <= width else line[:width].rsplit(" ", 1)[0] + "…"


def tokens_in(text: str) -> int:
    """An estimate. Counting bytes makes other scripts dearer, as tokenizers do."""
    return -(-len(text.encode(errors="replace")) // BYTES_PER_TOKEN)


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def word_count(text: str) -> int:
    """As a reader would count, with scripts that use no spaces measured by their characters."""
    unspaced = 0.0
    for script, per_word in () if text.isascii() else _UNSPACED:
        text, characters = script.subn(" ", text)
        unspaced += characters / per_word
    return len(text.split()) + round(unspaced)


def in_english(text: str) -> bool:
    """As far as can be told. A few words in Latin letters pass for it."""
    found, length = words(text.casefold()), word_count(text)
    if length < LONG_ENOUGH_TO_TELL and re.search("[A-Za-z]", text):
        return True
    signs = sum(w in _ONLY_ENGLISH or w.endswith(("ing", "ed", "'s", "’s")) for w in found)
    return signs >= ENGLISH_SHARE * length


def spaced_words(text: str) -> list[str]:
    """With each character of a script that uses no spaces standing for a word."""
    for script, _ in () if text.isascii() else _UNSPACED:
        text = script.sub(r" \g<0> ", text)
    return words(text)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    # A stemmer is not safe to share between threads, and is cheap to make.
    return str(Stemmer.Stemmer("english").stemWord(word.casefold().replace("’", "'")))


def stems(text: str) -> list[str]:
    """Of the words that carry meaning. Without spaces, each pair of characters stands for one."""
    if not text.isascii():
        text = _UNSPACED_RUN.sub(lambda run: f" {' '.join(map(''.join, pairwise(run[0])))} ", text)
    return [stem(word) for word in words(text) if word.casefold() not in COMMON]
