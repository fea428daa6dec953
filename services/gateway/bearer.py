"""Whether a request comes from the operator."""

import hashlib
import hmac
from typing import Any

from litestar.connection import ASGIConnection

from services.gateway.refusals import Refusal

Connection = ASGIConnection[Any, Any, Any, Any]


def bears_token(connection: Connection) -> bool:
    wanted = connection.app.state.room.settings.token.encode()
    scheme, _, given = connection.headers.get("authorization", "").partition(" ")
    # Digests are of one length, so the time taken says nothing of the token's.
    same = hmac.compare_digest(
        hashlib.sha256(given.strip().encode("latin-1")).digest(), hashlib.sha256(wanted).digest()
    )
    return bool(wanted) and scheme.lower() == "bearer" and same


def unauthorized() -> Refusal:
    message = "Send the operator's token as `Authorization: Bearer TOKEN`."
    return Refusal(401, "unauthorized", message, {"www-authenticate": "Bearer"})


async def operator_only(connection: Connection, _handler: object) -> None:
    if not bears_token(connection):
        raise unauthorized()
