"""Closed by default: the gateway leaves loopback only once the operator has said on what terms."""

import ipaddress
import socket

from shared.errors import NightdeskError
from shared.settings import Settings


def require_terms(settings: Settings) -> None:
    if settings.init == "token" and not settings.token:
        raise NightdeskError("NIGHTDESK_INIT is `token`, so set NIGHTDESK_OPERATOR_TOKEN too.")
    wanted = {
        "NIGHTDESK_OPERATOR_TOKEN": settings.token,
        "NIGHTDESK_INIT (`open`: anyone may start an agent; `token`: only you)": settings.init,
    }
    missing = [name for name, value in wanted.items() if not value]
    if missing and not is_loopback(settings.host):
        raise NightdeskError(
            f"Other machines could reach {settings.host}. To allow that, set "
            f"{' and '.join(missing)}."
        )


def is_loopback(host: str) -> bool:
    try:
        found = socket.getaddrinfo(host, None)
    except (OSError, UnicodeError) as error:
        raise NightdeskError(f"Cannot listen on {host!r}: {error}. Check NIGHTDESK_HOST.") from None
    return all(ipaddress.ip_address(address[0]).is_loopback for *_, address in found)
