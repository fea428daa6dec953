"""Replies that are compressed, and not sent again to a reader who has them."""

import re
from typing import Any

from litestar import Request
from litestar.response.base import ASGIResponse

from services.gateway.body import Body

WORTH_COMPRESSING = 1024
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?(?![.\d]))", re.IGNORECASE)


def answer(request: Request[Any, Any, Any], body: Body, headers: dict[str, str]) -> ASGIResponse:
    headers = headers | {"etag": body.etag, "vary": "accept-encoding"}
    held = request.headers.get("if-none-match", "")
    if held == "*" or f'"{body.digest}"' in held:
        return ASGIResponse(status_code=304, headers=headers)
    raw = body.raw
    if len(raw) > WORTH_COMPRESSING and _TAKES_GZIP.search(
        request.headers.get("accept-encoding", "")
    ):
        raw, headers["content-encoding"] = body.gzipped, "gzip"
    return ASGIResponse(body=raw, headers=headers, media_type=body.media_type)
