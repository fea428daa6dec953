"""Talks to a deployment over HTTP."""

from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address

import httpx

from shared.errors import NightdeskError


@contextmanager
def deployment_at(url: str, seconds: float = 15) -> Iterator[httpx.Client]:
    """It follows no redirect and takes no proxy to loopback, so a token goes where it was sent."""
    if not url.lower().startswith(("http://", "https://")):
        raise NightdeskError(f"{url!r} must begin with http:// or https://.")
    try:
        direct = is_this_machine(httpx.URL(url))
        with httpx.Client(base_url=url, timeout=seconds, trust_env=not direct) as client:
            yield client
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        # The message for an illegal header would quote the token.
        cause = "" if isinstance(error, httpx.LocalProtocolError) else str(error)
        raise NightdeskError(f"Cannot reach {url!r}: {cause or type(error).__name__}") from None


def is_this_machine(url: httpx.URL) -> bool:
    """By the URL alone: a name that resolves to loopback now may not when it is used."""
    try:
        return ip_address(url.host).is_loopback
    except ValueError:
        return url.host == "localhost"
