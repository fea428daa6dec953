"""Fetches as a good citizen: one request at a time for each site, paced, and within limits."""

import asyncio
import time
import zlib
from collections.abc import Awaitable, Callable, Mapping
from contextlib import aclosing
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from typing import NamedTuple

import httpx

from shared.clock import Clock, stamp
from shared.errors import NightdeskError
from shared.links import is_web_link, site_of

AGENT = "Nightdesk"
MOST_BYTES = 10 * 2**20
"""Both as sent and once decompressed."""
MOST_REDIRECTS = 5
MOST_SECONDS = 30
MOST_AT_ONCE = 16
LONGEST_WAIT = timedelta(hours=24)
_GAPS = {"arxiv.org": 3.0, "algolia.com": 0.4, "gdeltproject.org": 5.5}  # as their terms ask


class Unanswered(NightdeskError):
    """Its message completes "The source failed: ..."."""


class Page(NamedTuple):
    url: str
    status: int
    headers: httpx.Headers
    body: bytes


@dataclass
class _Site:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    free_at: float = 0
    closed_until: datetime | None = None
    callers: int = 0


class Web:
    def __init__(self, transport: httpx.AsyncBaseTransport, clock: Clock, gap: float) -> None:
        self._transport, self._clock, self._gap = transport, clock, gap
        self._sites: dict[str, _Site] = {}
        self._slots = asyncio.Semaphore(MOST_AT_ONCE)
        self._headers = {
            "User-Agent": f"{AGENT}/{version('nightdesk')} (a self-hosted news reader)",
            "Accept": "*/*",
            "Accept-Encoding": "gzip",
        }

    async def get(
        self,
        url: str,
        headers: Mapping[str, str] | None = None,
        permit: Callable[[str], Awaitable[None]] | None = None,
    ) -> Page:
        """Follows redirects, asking `permit` at each. Other statuses are the caller's to judge."""
        try:
            for _ in range(MOST_REDIRECTS + 1):
                if permit:
                    await permit(url)
                page = await self._in_turn(url, {**self._headers, **(headers or {})})
                if page.status not in (301, 302, 303, 307, 308) or "location" not in page.headers:
                    return page
                url = str(httpx.URL(url).join(page.headers["location"]))
        except TimeoutError:
            raise Unanswered(f"no whole answer in {MOST_SECONDS} s") from None
        except (httpx.HTTPError, httpx.InvalidURL, zlib.error, ValueError) as error:
            raise Unanswered(str(error)[:200] or type(error).__name__) from None
        raise Unanswered(f"more than {MOST_REDIRECTS} redirects")

    def forget_idle_sites(self) -> None:
        now, tick = self._clock.now(), time.monotonic()
        self._sites = {
            name: site
            for name, site in self._sites.items()
            if site.callers or site.free_at > tick or (site.closed_until or now) > now
        }

    async def aclose(self) -> None:
        await self._transport.aclose()

    async def _in_turn(self, url: str, headers: Mapping[str, str]) -> Page:
        if not is_web_link(url):
            raise Unanswered("not an http(s) link")
        name = site_of(url)
        site = self._sites.setdefault(f"{name}:{httpx.URL(url).port}", _Site())
        site.callers += 1
        try:
            async with site.turn:
                if site.closed_until and site.closed_until > self._clock.now():
                    raise Unanswered(f"it asked for no requests until {stamp(site.closed_until)}")
                await asyncio.sleep(max(site.free_at - time.monotonic(), 0))
                try:
                    async with self._slots, asyncio.timeout(MOST_SECONDS):
                        page = await self._fetch(url, headers)
                finally:
                    site.free_at = time.monotonic() + _GAPS.get(name, self._gap)
                site.closed_until = _closed_until(page, self._clock.now())
                return page
        finally:
            site.callers -= 1

    async def _fetch(self, url: str, headers: Mapping[str, str]) -> Page:
        timeouts = {"timeout": httpx.Timeout(None, connect=8).as_dict()}
        request = httpx.Request("GET", url, headers=headers, extensions=timeouts)
        async with aclosing(await self._transport.handle_async_request(request)) as response:
            body = bytearray()
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > MOST_BYTES:
                    break
        # Inflated here, since httpx sets no bound on what one chunk becomes.
        if "gzip" in response.headers.get("content-encoding", "") and len(body) <= MOST_BYTES:
            body = bytearray(zlib.decompressobj(wbits=31).decompress(body, MOST_BYTES + 1))
        if len(body) > MOST_BYTES:
            raise Unanswered(f"larger than {MOST_BYTES // 2**20} MiB")
        return Page(url, response.status_code, response.headers, bytes(body))


def _closed_until(page: Page, now: datetime) -> datetime | None:
    asked = page.headers.get("retry-after", "")
    if page.status != 429 and not (page.status == 503 and asked):
        return None
    try:
        if asked.isdecimal():
            return now + min(timedelta(seconds=int(asked)), LONGEST_WAIT)
        return min(parsedate_to_datetime(asked).replace(tzinfo=UTC), now + LONGEST_WAIT)
    except (ValueError, OverflowError):
        return now + timedelta(minutes=5)
