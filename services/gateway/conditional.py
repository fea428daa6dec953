"""Replies that are compressed, and not sent again to a reader who has them."""

import gzip
import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from litestar import Request
from litestar.response.base import ASGIResponse

WORTH_COMPRESSING = 1024
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?(?![.\d]))", re.IGNORECASE)


@dataclass(frozen=True)
class Body:
    """Keep one, and it is hashed and compressed only once."""

    raw: bytes
    media_type: str

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.raw).hexdigest()[:20]

    @cached_property
    def etag(self) -> str:
        """Weak, since the plain and the compressed bytes share it."""
        return f'W/"{self.digest}"'

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.raw, 5, mtime=0)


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
