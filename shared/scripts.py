"""Which scripts an embedding model knows. In any other, everything means the same to it."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import cache

from shared.embeddings import Vectors

LATIN = "LATIN"
UNDERSTOOD = 0.7
"""How near to the English a translation must be embedded."""
_ENGLISH = "The government raised taxes"
_TRANSLATIONS = (
    "Правительство повысило налоги",
    "Η κυβέρνηση αύξησε τους φόρους",
    "رفعت الحكومة الضرائب",
    "הממשלה העלתה מסים",
    "सरकार ने टैक्स बढ़ाया",
    "รัฐบาลขึ้นภาษี",
    "정부가 세금을 인상했다",
    "政府提高了税收",
)
_WRITTEN_WITH_CJK = ("HIRAGANA", "KATAKANA")


def script_of(text: str) -> str:
    """That of most of its letters, as Unicode names it."""
    if text.isascii():
        return LATIN
    names = (unicodedata.name(letter, "").partition(" ")[0] for letter in text if letter.isalpha())
    scripts = Counter("CJK" if name in _WRITTEN_WITH_CJK else name for name in names)
    return max(scripts, key=scripts.__getitem__, default=LATIN)


@cache
def known_scripts(vector: Callable[[str], Vectors]) -> frozenset[str]:
    """The model is asked, since it is a setting and may be any folder."""
    english = vector(_ENGLISH)
    understood = (text for text in _TRANSLATIONS if vector(text) @ english >= UNDERSTOOD)
    return frozenset((LATIN, *map(script_of, understood)))
