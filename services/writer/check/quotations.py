"""Words in quotation marks must be the source's, in its order, and a speaker's own."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from services.writer.check.spelling import folded

_QUOTATION = re.compile(
    r'[“„][^“”„"]+[“”"]|(?<!\d)"[^“”"]+["”]|«[^«»]+»|「[^「」]+」'
    r"|(?<![\w.,!?])[‘'](?=[^\W\d])(?:[^‘’'\n]|(?<=\w)['’](?=\w)){1,600}['’](?!\w)"
)
_STRAY = re.compile(r'[“«»]|(?<!\d)["”]')
_GAP = re.compile(r"\[?(?:…|\. ?\. ?\.)\]?")
_SPEECH = re.compile(r"\b(?:said|says|told|added|stated|declared|wrote|insisted)\b")
_INTERRUPTION = re.compile(r',[”"] [^“”".]{0,60}\b(?:said|says|added)\b[^“”".]{0,40}[.,] [“"]')
_NEGATION = re.compile(r" (?:not|no|never|t|cannot) ")
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
LONGEST_GAP = 400
SHORT_GAP = 40
FEWEST_SPOKEN = 4


def quotations(claim: str, source: str) -> Iterator[str]:
    rest = unquoted(claim)
    if _STRAY.search(rest):
        yield "A quotation mark has no partner."
    for quotation in dict.fromkeys(_QUOTATION.findall(claim)):
        parts = [part for piece in _GAP.split(quotation) if (part := _wording(piece)).strip()]
        if not any(_runs_through(parts, wording) for wording in _wordings(source)):
            yield f"The quotation {quotation} is not in the source."
        elif parts and _SPEECH.search(rest) and _is_paraphrase(parts[0], source):
            yield f"The words {quotation} are the outlet's paraphrase, and not a quotation."


def unquoted(text: str) -> str:
    return _QUOTATION.sub("…", text)


def _wording(text: str) -> str:
    found = re.findall(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+", folded(text))
    return f" {' '.join(found)} "


@lru_cache(maxsize=64)
def _wordings(source: str) -> tuple[str, str]:
    """As printed, and with each speaker's words run together across `she said`."""
    return _wording(source), _wording(_INTERRUPTION.sub(" ", source))


def _runs_through(parts: list[str], wording: str) -> bool:
    """An ellipsis may shorten, but not join distant remarks or drop a `not`."""
    ends: list[int] | None = None
    for part in parts:
        starts = [found.start() for found in islice(re.finditer(re.escape(part), wording), 50)]
        ends = [
            start + len(part) - 1
            for start in starts
            if ends is None or any(_may_omit(wording, end, start) for end in ends)
        ]
    return ends != []


def _may_omit(wording: str, start: int, end: int) -> bool:
    reverses = end - start <= SHORT_GAP and _NEGATION.search(wording, start, end + 1)
    return 0 <= end - start <= LONGEST_GAP and not reverses


def _is_paraphrase(part: str, source: str) -> bool:
    """The source has the words only as reported speech: `She said that the plan had failed`."""
    if len(part.split()) < FEWEST_SPOKEN or _SPEECH.search(part):
        return False
    holding = [line for line in re.split(r"\n|(?<=[a-z]{3}\.) ", source) if part in _wording(line)]
    return bool(holding) and all(
        _SPEECH.search(line) and not re.search(r"[\"“”‘`«]|(?<!\w)'|[:,]'", line)
        for line in holding
    )
