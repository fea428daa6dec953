"""Replies that are compressed, and not sent again to a reader who has them."""

import re
from typing import Any

from litestar import Request
from litestar.response.base import ASGIResponse
from litestar.types import Scope

from services.gateway.body import Body

WORTH_COMPRESSING = 1024
_TAKES_GZIP = re.compile(rb"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?(?![.\d]))", re.IGNORECASE)


def negotiate(scope: Scope, body: Body) -> tuple[int, dict[str, str], bytes]:
    """The status, the headers that depend on the body, and the bytes to send."""
    asked, headers = dict(scope["headers"]), {"etag": body.etag, "vary": "accept-encoding"}
    held = asked.get(b"if-none-match")
    if held and (held == b"*" or f'"{body.digest}"'.encode() in held):
        return 304, headers, b""
    if len(body.raw) > WORTH_COMPRESSING and _TAKES_GZIP.search(asked.get(b"accept-encoding", b"")):
        return 200, headers | {"content-encoding": "gzip"}, body.gzipped
    return 200, headers, body.raw


def answer(request: Request[Any, Any, Any], body: Body, headers: dict[str, str]) -> ASGIResponse:
    status, own, raw = negotiate(request.scope, body)
    return ASGIResponse(
        status_code=status, headers=headers | own, body=raw, media_type=body.media_type
    )
