"""When two URLs are one page, and two pages one outlet."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

_TRACKING = re.compile(
    r"utm_.*|at_.*|mc_[ce]id|[fg]b?clid|ncid|ocid|cmpid|ftag|smid|src|ref|rss|source|traffic_source"
)
# Second-level labels under which countries register names, as in bbc.co.uk.
_PUBLIC_LABELS = {"ac", "co", "com", "edu", "go", "gov", "ne", "net", "or", "org"}


def page_key(url: str) -> str:
    """Equal for spellings of one page. A query stays, less its tracking: it may name the page."""
    parts = urlsplit(url)
    query = sorted(
        pair for pair in parse_qsl(parts.query, True) if not _TRACKING.fullmatch(pair[0].lower())
    )
    page = parts.netloc.lower().removeprefix("www.") + parts.path.rstrip("/")
    return f"{page}?{urlencode(query)}" if query else page


def site_of(url: str) -> str:
    """The registered name: `news.bbc.co.uk` is `bbc.co.uk`."""
    labels = (urlsplit(url).hostname or "").split(".")
    national = len(labels) > 2 and len(labels[-1]) == 2 and labels[-2] in _PUBLIC_LABELS
    return ".".join(labels[-3 if national else -2 :])
