"""What a feed calls a summary, as plain text."""

import html
import re
import unicodedata

import lxml.etree

# Only a known tag makes text HTML: an abstract may well say "for n<k and k>2".
_TAG = re.compile(
    r"</?(?:a|b|i|p|br|em|ul|ol|li|h[1-6]|div|img|span|font|code|strong|table|figure|script|style)"
    r"(?:\s+[\w:-]+\s*=[^<>]*)?\s*/?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{2,8};")
_BLOCKS = ("p", "div", "br", "li", "tr", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6")
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|"
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
# What publishing systems add after the text.
_TRAILER = re.compile(
    r"\s*(?:The post .{1,300} (?:appeared first|first appeared) on .{1,80}"
    r"|Read more of this story at .{1,40}|This article originally appeared on .{1,300}"
    r"|(?:Continue reading|Read (?:more|(?:the )?full (?:story|article)))\W{0,4})$"
)
_CUT = re.compile(r"\s*\[(?:…|\.\.\.)\]$")


def plain(text: str) -> str:
    """Paragraphs are lines. Nothing is left that could steer a terminal."""
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    if _TAG.search(text):
        text = _text_of(" ".join(text.split()))
    text = _UNSEEN.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    lines = (" ".join(line.split()) for line in text.splitlines())
    return "\n".join(line for line in lines if line)


def one_line(text: str) -> str:
    return plain(text).replace("\n", " ")


def without_trailer(text: str) -> str:
    return _CUT.sub("…", _TRAILER.sub("", text))


def _text_of(markup: str) -> str:
    page = lxml.etree.HTML(f"<div>{markup}</div>")
    lxml.etree.strip_elements(page, "script", "style", "figure", with_tail=False)
    for block in page.iter(*_BLOCKS):
        block.text, block.tail = f"\n{block.text or ''}", f"\n{block.tail or ''}"
    return str(page.xpath("string()"))
