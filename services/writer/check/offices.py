"""An office must not be given to someone whom the source calls its former holder."""

import re
from collections.abc import Iterator
from functools import lru_cache

_OFFICE = (
    "president|prime minister|premier|chancellor|governor|mayor|senator|speaker|secretary|minister"
    "|chief executive|ceo|chair(?:man|woman)?|director|commissioner|leader|chief|coach|pope|king"
)
_HELD = re.compile(rf"\b(?i:({_OFFICE})),? (?:[A-Z][\w.'’-]* ){{0,2}}([A-Z]\w+)")
_FORMER = re.compile(
    r"\b(?:former|ex|then|late|previous|onetime)[ -](?:[\w.'’-]+ ){0,3}$", re.IGNORECASE
)


def offices(claim: str, source: str) -> Iterator[str]:
    for held in _HELD.finditer(claim):
        if not _is_former(held) and _holder(held) in _former_holders(source):
            yield f"The source calls {held[2]} a former {held[1].lower()}."


def is_office(word: str) -> bool:
    return word.lower() in _OFFICE.split("|")


@lru_cache(maxsize=64)
def _former_holders(source: str) -> set[tuple[str, str]]:
    named = list(_HELD.finditer(source))
    return set(map(_holder, named)) - {_holder(held) for held in named if not _is_former(held)}


def _holder(held: re.Match[str]) -> tuple[str, str]:
    return held[1].lower(), held[2]


def _is_former(held: re.Match[str]) -> bool:
    return bool(_FORMER.search(held.string, max(held.start() - 50, 0), held.start()))
