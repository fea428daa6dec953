"""Every way that a request can fail, as the contract's `{"error", "message"}`."""

import structlog
from nats.js.errors import APIError
from redis.exceptions import RedisError

from shared.log import Unreadable
from shared.runtime.faults import OUTAGES

_STORE_FAILED = 10077
logger = structlog.get_logger()


class Refusal(Exception):
    def __init__(
        self, status: int, code: str, message: str, headers: dict[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.code, self.message, self.headers = status, code, message, headers or {}


def unknown_agent() -> Refusal:
    return Refusal(404, "unknown_agent", "No agent has that id.")


def unavailable(message: str) -> Refusal:
    return Refusal(503, "unavailable", message, {"retry-after": "1"})


def catching_up() -> Refusal:
    return unavailable("The read models are catching up with the log. Try again in a moment.")


def refusal_for(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, Unreadable):
        return unavailable(str(error))
    if isinstance(error, APIError) and error.err_code == _STORE_FAILED:
        return unavailable("The log cannot be written to. Its disk may be full.")
    if isinstance(error, OUTAGES):
        server = "Redis" if isinstance(error, RedisError) else "The log"
        return unavailable(f"{server} is not answering. Try again in a moment.")
    logger.error("request failed", exc_info=error)
    return Refusal(500, "internal_error", "The gateway failed. Its own log has the cause.")
