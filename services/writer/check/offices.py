"""An office must not be given to someone whom the source calls its former holder."""

import re
from collections.abc import Iterator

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
        if _is_former(held):
            continue
        same = [
            other
            for other in _HELD.finditer(source)
            if (other[1].lower(), other[2]) == (held[1].lower(), held[2])
        ]
        if same and all(map(_is_former, same)):
            yield f"The source calls {held[2]} a former {held[1].lower()}."


def _is_former(held: re.Match[str]) -> bool:
    return bool(_FORMER.search(held.string, max(held.start() - 50, 0), held.start()))
