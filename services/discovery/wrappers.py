"""The publisher's link inside an aggregator's or a click counter's."""

import base64
import re
from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

from shared.links import is_web_link

GOOGLE_NEWS = "news.google.com"
_COUNTER = re.compile(r"/(?:url|out|go|r|\w*(?:click|redir|track)\w*)(?:\.\w+)?/?$", re.IGNORECASE)
_TARGETS = ("url", "u", "to", "target")
_LINK_FIELD = b'\x08\x13"'


def unwrapped(url: str) -> str:
    """A wrapper differs at each poll, and is not the publisher's to cite."""
    parts = urlsplit(url)
    if parts.hostname == GOOGLE_NEWS:
        inner = [_decoded(parts.path.rpartition("/")[2])]
    else:
        query = parse_qs(parts.query) if _COUNTER.search(parts.path) else {}
        inner = [query[name][0] for name in _TARGETS if name in query]
    return next(filter(is_web_link, inner), url)


def _decoded(article: str) -> str:
    """Google's older ids are a protocol buffer that holds the link. Its newer ones are opaque."""
    with suppress(ValueError, IndexError):
        message = base64.urlsafe_b64decode(f"{article}==")
        if message.startswith(_LINK_FIELD):
            low, rest = message[3], message[4:]
            link = rest[:low] if low < 128 else rest[1:][: low - 128 + rest[0] * 128]
            return link.decode()
    return ""
