"""Talks to a deployment over HTTP."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx

from shared.errors import NightdeskError


@contextmanager
def deployment_at(url: str, seconds: float = 15) -> Iterator[httpx.Client]:
    """It follows no redirect, so the operator's token goes only where it was sent."""
    if not url.lower().startswith(("http://", "https://")):
        raise NightdeskError(f"{url!r} must begin with http:// or https://.")
    try:
        with httpx.Client(base_url=url, timeout=seconds) as client:
            yield client
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        # The message for an illegal header would quote the token.
        cause = "" if isinstance(error, httpx.LocalProtocolError) else str(error)
        raise NightdeskError(f"Cannot reach {url!r}: {cause or type(error).__name__}") from None
