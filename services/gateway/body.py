"""The bytes of a reply."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cached_property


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
