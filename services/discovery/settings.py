"""Which sources a live wire reads."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic_settings import NoDecode

from services.discovery.engines import ENGINES
from shared.links import is_web_link
from shared.settings import FromEnvironment


def _web_link(url: str) -> str:
    if not is_web_link(url):
        raise ValueError("must be an http(s) link with no user name, such as https://host/feed")
    return url


def _listed(given: object) -> object:
    return given.replace(",", " ").split() if isinstance(given, str) else given


Link = Annotated[str, AfterValidator(_web_link)]


class SourceSettings(FromEnvironment):
    default_sources: bool = True
    """If false, no host is contacted but those that a setting or an operator's record names."""
    feeds: Annotated[tuple[Link, ...], NoDecode, BeforeValidator(_listed)] = ()
    hacker_news_url: Link | None = None
    arxiv_url: Link | None = None
    gdelt_url: Link | None = None
    google_news_url: Link | None = None
    bing_news_url: Link | None = None
    allowed_hosts: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_listed)] = ()
    """May be contacted even at a private address, as may the host of any link above."""
    host_gap_seconds: float = Field(default=1, ge=0, le=600)

    def endpoint(self, engine: str) -> str | None:
        url: str | None = getattr(self, f"{engine.replace('-', '_')}_url")
        return url

    def named_hosts(self) -> frozenset[str]:
        links = filter(None, (*self.feeds, *map(self.endpoint, ENGINES)))
        hosts = (urlsplit(link).hostname or "" for link in links)
        return frozenset((*hosts, *map(str.lower, self.allowed_hosts)))
