"""A claim about the wire's own past needs an earlier dispatch behind it."""

import re
from collections.abc import Iterator

from services.writer.check.quotations import unquoted

RECORD = "This wire "
"""How the log's account of an earlier dispatch begins its line in a source. An outlet's own
"as we reported" is about that outlet, and stands behind nothing."""

_DESK = r"(?:wire|desk|column|newsroom|feed|space|publication|correspondent|newsletter|blog)"
_SELF = rf"(?:(?-i:I)|we|(?:this|our) {_DESK})"
_TOLD = (
    "(?:reported|wrote|written|argued|warned|predicted|forecast|covered|ran|said|noted|flagged"
    "|told|called|raised|revealed|broke|filed|published|described|explained|discussed|mentioned"
    "|observed|suggested|pointed|highlighted|documented|detailed|cautioned|maintained|examined"
    "|tracked|followed|showed|shown|posted|outlined|put it|made (?:the|this|that) (?:case|point)"
    "|been (?:saying|reporting|arguing|warning|covering|tracking|following|writing)"
    "|w(?:as|ere) (?:right|wrong|the first|first))"
)
_MEANWHILE = (
    r"(?:['’](?:ve|d))? (?:(?:ha(?:ve|s|d)|first|already|long|once|earlier|also|\w+ly) ){0,3}"
)
_PIECE = r"(?:dispatch|report|post|piece|coverage|stor(?:y|ie)|article|column|brief|analysis|note)"
_EARLIER = r"(?:earlier|previous|last|prior|past|recent|original|first|\w+day(?:['’]s)?)"
_OWN_PAST = re.compile(
    rf"\b(?:(?:as )?{_SELF}{_MEANWHILE}{_TOLD}|as {_SELF}{_MEANWHILE}\w+ed"
    rf"|(?:my|our|this {_DESK}['’]s) (?:own )?(?:{_EARLIER} (?:\w+ )?"
    rf"(?:{_PIECE}|warning|prediction|call|view|take|position)e?s?|coverage|reporting|prediction)"
    rf"|(?:{_EARLIER}|week['’]s) dispatch(?:es)?|dispatch filed here"
    rf"|{_TOLD} (?:here|(?:in|on|by) (?:this {_DESK}|these pages))"
    rf"|as (?:previously|already) {_TOLD}|as {_TOLD} (?:previously|earlier|before|last \w+)"
    rf"|(?:regular|longtime|long-time) readers|readers of this {_DESK}"
    r"|(?:readers|you) (?:will|may|might) (?:recall|remember))\b(?! by (?!this))",
    re.IGNORECASE,
)


def callbacks(claim: str, source: str) -> Iterator[str]:
    if f"\n{RECORD}" not in f"\n{source}":
        for phrase in _OWN_PAST.findall(unquoted(claim)):
            yield f"No earlier dispatch stands behind the words '{phrase}'."
