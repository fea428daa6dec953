"""Which sources a live wire reads."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic_settings import NoDecode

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
    """If false, no host is contacted but those that the settings below name."""
    feeds: Annotated[tuple[Link, ...], NoDecode, BeforeValidator(_listed)] = ()
    hacker_news_url: Link | None = None
    arxiv_url: Link | None = None
    allowed_hosts: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_listed)] = ()
    """May be contacted even at a private address, as may the host of any link above."""
    host_gap_seconds: float = Field(default=1, ge=0, le=600)

    def named_hosts(self) -> frozenset[str]:
        links = filter(None, (*self.feeds, self.hacker_news_url, self.arxiv_url))
        hosts = (urlsplit(link).hostname or "" for link in links)
        return frozenset((*hosts, *map(str.lower, self.allowed_hosts)))

    def may_contact(self, url: str) -> bool:
        return self.default_sources or urlsplit(url).hostname in self.named_hosts()
