"""Hands a message to Apprise. A destination's URL is a secret, and never leaves this module."""

import logging
import re
from typing import TYPE_CHECKING

from pydantic import SecretStr, create_model

from services.gateway.delivery.message import Message
from shared.errors import NightdeskError
from shared.settings import FromEnvironment

if TYPE_CHECKING:
    from apprise import Apprise

TIMEOUT_SECONDS = 30
_STATUS = re.compile(r"\berror=([1-5]\d\d)\b")


class NoAddress(NightdeskError):
    pass


def variable_for(destination: str) -> str:
    return f"NIGHTDESK_DELIVER_{destination.upper()}"


def address_in(variable: str) -> "Apprise":
    """Read afresh each time, so that a URL mended in .env needs no restart."""
    name = variable.removeprefix("NIGHTDESK_").lower()
    holder = create_model("Address", __base__=FromEnvironment, **{name: (SecretStr | None, None)})  # type: ignore[call-overload]
    if not (url := getattr(holder.load(), name)):
        raise NoAddress(f"{variable} is not set.")
    # Most wires have no grant, and should not pay for Apprise's plugins.
    from apprise import Apprise, AppriseAsset

    for library in ("apprise", "urllib3"):
        # Their warnings quote the URL.
        logging.getLogger(library).propagate = False
    # Without a mask, each message would make its reader fetch Apprise's logo.
    asset = AppriseAsset(
        app_id="Nightdesk", app_desc="Nightdesk", image_url_mask="", image_url_logo=""
    )
    address = Apprise(asset=asset)
    if not address.add(url.get_secret_value().strip()) or len(address) != 1:
        raise NoAddress(
            f"{variable} does not hold one Apprise URL, such as slack://… or jsons://…."
        )
    return address


def send(variable: str, message: Message) -> str | None:
    """Blocks. Returns why it failed, in words of our own, since a server's may quote the URL."""
    try:
        with address_in(variable).notify(
            message.body,
            message.title,
            body_format="text",
            timeout=TIMEOUT_SECONDS,
            log_level=logging.WARNING,
        ) as result:
            if result:
                return None
            said = " ".join(entry.message for entry in result.logs())
            if result.timeout_count:
                return f"The destination did not answer in {TIMEOUT_SECONDS} seconds."
    except NightdeskError as error:
        return str(error)
    except Exception as error:
        return f"Apprise failed with {type(error).__name__}."
    if status := _STATUS.search(said):
        return f"The destination answered HTTP {status[1]}."
    if "connection error" in said.lower():
        return "The destination could not be reached."
    return "The destination did not accept it."
