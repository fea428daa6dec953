"""How a fault is told in health, and how long to leave it before trying again."""

import re

import nats.errors
from redis.exceptions import RedisError

from shared.errors import NightdeskError

OUTAGES = (RedisError, nats.errors.Error, TimeoutError, OSError)
FIRST_SECONDS = 0.5
OUTAGE_SECONDS = 2
"""A server that is down comes back by itself, and work should follow it closely."""
LONGEST_SECONDS = 300
_LINK = re.compile(r"(?<=://)(?:[^/\s]*@)?([^/\s?#'\"]*)[^\s'\"]*")


def first_of(error: BaseException) -> BaseException:
    return first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def cause_of(error: BaseException) -> str:
    """Health is public and a link may hold a key, so only its host is kept."""
    error = first_of(error)
    said = str(error) if isinstance(error, NightdeskError) else f"{type(error).__name__}: {error}"
    return _LINK.sub(r"\1", said[:2000]).partition("\n")[0].removesuffix(": ")[:300]


def pause_after(error: BaseException, failures: int) -> float:
    longest = OUTAGE_SECONDS if isinstance(first_of(error), OUTAGES) else LONGEST_SECONDS
    return min(FIRST_SECONDS * 2.0 ** min(failures - 1, 20), longest)
