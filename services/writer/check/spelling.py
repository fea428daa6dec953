"""Differences of typography that change no fact, and which words are ordinary English."""

import re
import unicodedata
from functools import lru_cache

from shared.text.dictionary import dictionary
from shared.text.prose import COMMON, visible

# Names in the news that the dictionary knows only as ordinary words.
_FIRMS = frozenset(["adobe", "alphabet", "anthropic", "apple", "meta", "oracle", "shell", "uber"])
_AUXILIARIES = frozenset(
    ["is", "was", "has", "had", "will", "would", "could", "did", "does", "said", "says"]
)
_EVEN = str.maketrans("‐‑", "--")
_UNMARKED = str.maketrans("øłđı’", "oldi'")


@lru_cache(maxsize=64)
def evened(text: str) -> str:
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)\u202f(?=\d{3})", ",", text))
    return re.sub(r"[^\S\n]+", " ", visible(text).translate(_EVEN))


def folded(text: str) -> str:
    """Without case or Latin accents."""
    marked = unicodedata.normalize("NFD", text.casefold().translate(_UNMARKED))
    return re.sub("[\u0300-\u036f]", "", marked)


def is_ordinary(word: str) -> bool:
    """It is a word in lower case, as `carriers` and `apple` are, and `nvidia` is not."""
    return word.lower() in dictionary()


def is_proper(word: str) -> bool:
    """The dictionary also has it with a capital, as it has `Smith`."""
    return word.title() in dictionary() or word.lower() in _FIRMS


def may_be_verb(word: str) -> bool:
    """With a subject before it: `built`, `sells` or `will`, but not `building` or `the`."""
    inflected = dictionary().get(word, word) != word and not word.endswith("ing")
    return word in _AUXILIARIES or (inflected and word not in COMMON)
