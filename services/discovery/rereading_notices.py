"""A page's own notice that it has been withdrawn, as against news of another's withdrawal."""

import re
from typing import Literal, NamedTuple

import lxml.etree

_PIECE = r"(?:paper|article|story|report|post|piece|preprint|manuscript|study|submission)"
_NOTICE = re.compile(
    r"^\W{0,3}(?:(?:editor['’]?s['’]? note|note|update|retraction|notice)\W{1,4})?"
    rf"(?P<said>this {_PIECE} (?:has (?:now |since )?been|was|is) (?:withdrawn|retracted)"
    rf"|(?:we|the (?:authors?|editors?)) ha(?:ve|s) (?:withdrawn|retracted) (?:this|their) {_PIECE}"
    r"|(?-i:RETRACTED|WITHDRAWN)(?: article)?:)",
    re.IGNORECASE | re.MULTILINE,
)
_SHOWN = (
    "//body//*[self::p or self::div or self::span or self::h1 or self::h2 or self::strong]"
    "[not(ancestor-or-self::*[@hidden or self::aside or self::nav or self::template or self::a"
    " or self::li or contains(translate(@style, ' ', ''), 'display:none')])]"
    "[not(.//a or .//div or .//p or .//script) or self::p]"
)


class Notice(NamedTuple):
    change: Literal["withdrawn", "retracted"]
    text: str


def withdrawal(text: str) -> Notice | None:
    """`Removed` and `no longer available` are not notices: licences lapse and sites move."""
    if not (found := _NOTICE.search(text)):
        return None
    return Notice(
        "retracted" if "retracted" in found["said"].lower() else "withdrawn", found["said"]
    )


def with_banner(text: str, page: bytes) -> str:
    """A notice usually stands above the article, where the extractor takes it for furniture."""
    if not re.search(rb"(?i)withdrawn|retracted", page):
        return text
    for block in lxml.etree.HTML(page).xpath(_SHOWN):
        line = " ".join(block.xpath("string()").split())
        # A bare label may head a link to some other paper, unless it is this page's heading.
        if (notice := withdrawal(line)) and (block.tag == "h1" or not notice.text.endswith(":")):
            return f"{notice.text}\n{text}"
    return text
