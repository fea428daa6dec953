"""An item in its source's own words, before it is made regular."""

import re
from dataclasses import dataclass
from datetime import datetime

from services.discovery.markup import one_line
from shared.errors import NightdeskError
from shared.links import is_web_link, site_of
from shared.outlets import outlet_key

MOST_ITEMS = 2_000
_PARTS = re.compile(r"\s+[-–—|>»:]+\s+|:\s+")
_NO_MASTHEAD = re.compile(
    r"\b(?:rss|atom|feeds?|flux|latest|neueste|top (?:news|stories)|headlines)\b|^all\b.*\bnews$"
    r"|^(?:(?:home|front page|news|blog|articles|posts|stories|updates|releases|press|world"
    r"|business|markets|politics|science|health|tech|technology|security|sports?|and)\b\W*)+$",
    re.IGNORECASE,
)
"""It names the feed or its section, and "Latest news reports" credits nobody."""


class BadAnswer(NightdeskError):
    """The source answered, but not with items."""


@dataclass
class Listing:
    title: str
    url: str
    published: datetime | None
    summary: str = ""
    text: str = ""
    publisher: str = ""
    points: int = 0


def masthead(title: str, home: str, url: str) -> str:
    """The publisher's name in a feed's title. Empty if unsure, and the link's host then stands."""
    parts = _PARTS.split(one_line(title))
    if is_web_link(url):
        if named := [part for part in parts if outlet_key(part) == outlet_key(site_of(url))]:
            return named[0]
        if is_web_link(home) and site_of(home) != site_of(url):
            return ""
    return parts[0] if len(parts) == 1 and not _NO_MASTHEAD.search(parts[0]) else ""
