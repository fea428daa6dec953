"""Whether a request comes from the operator."""

import hashlib
import hmac
from typing import Any

from litestar.connection import ASGIConnection

from services.gateway.refusals import Refusal

Connection = ASGIConnection[Any, Any, Any, Any]


def bears_token(connection: Connection, typed: str | None = None) -> bool:
    """`typed` is from a form, which cannot send the header."""
    wanted = connection.app.state.room.settings.token.encode()
    scheme, _, sent = connection.headers.get("authorization", "").partition(" ")
    given = sent.encode("latin-1") if scheme.lower() == "bearer" else b""
    given = typed.encode(errors="replace") if typed else given
    # Digests are of one length, so the time taken says nothing of the token's.
    same = hmac.compare_digest(
        hashlib.sha256(given.strip()).digest(), hashlib.sha256(wanted).digest()
    )
    return bool(wanted) and same


def unauthorized() -> Refusal:
    message = "Send the operator's token as `Authorization: Bearer TOKEN`."
    return Refusal(401, "unauthorized", message, {"www-authenticate": "Bearer"})


async def operator_only(connection: Connection, _handler: object) -> None:
    if not bears_token(connection):
        raise unauthorized()
