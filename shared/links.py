"""When two URLs are one page, and two pages one outlet."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

_TRACKING = re.compile(
    r"utm_.*|wt_.*|at_.*|mc_[ce]id|[fg]b?clid|ncid|ocid|cmpid|ftag|smid|src|ref|rss|source|traffic_source"
)
# Second-level labels under which countries register names, as in bbc.co.uk.
_PUBLIC_LABELS = {"ac", "co", "com", "edu", "go", "gov", "ne", "net", "or", "org"}
_PAPER = re.compile(r"^(?:export\.)?arxiv\.org/(?:abs|pdf|html)/(.+?)(?:v\d+)?(?:\.pdf)?$")
MOST_URL = 2_000


def is_web_link(url: str) -> bool:
    """Only such a link is ever cited or fetched."""
    try:
        parts = urlsplit(url)
        addressed = bool(parts.hostname) and parts.port != 0 and "@" not in parts.netloc
    except ValueError:
        return False
    tidy = len(url) <= MOST_URL and url.isprintable() and " " not in parts.netloc
    return parts.scheme in ("http", "https") and addressed and tidy


def page_key(url: str) -> str:
    """Equal for spellings of one page. A query stays, less its tracking: it may name the page."""
    parts = urlsplit(url)
    query = sorted(
        pair for pair in parse_qsl(parts.query, True) if not _TRACKING.fullmatch(pair[0].lower())
    )
    page = parts.netloc.lower().removeprefix("www.") + parts.path.rstrip("/")
    page = _PAPER.sub(r"arxiv.org/abs/\1", page)
    return f"{page}?{urlencode(query)}" if query else page


def site_of(url: str) -> str:
    """The registered name: `news.bbc.co.uk` is `bbc.co.uk`."""
    labels = (urlsplit(url).hostname or "").split(".")
    if labels[-1].isdecimal():
        return ".".join(labels)
    national = len(labels) > 2 and len(labels[-1]) == 2 and labels[-2] in _PUBLIC_LABELS
    return ".".join(labels[-3 if national else -2 :])
