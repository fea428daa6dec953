"""Page and dispatch numbers, as a reader's address gives them."""

import re

from services.gateway.refusals import Refusal


def number_in(given: str | None, name: str, least: int = 1) -> int | None:
    if not given:
        return None
    if not re.fullmatch(r"[0-9]{1,9}", given) or int(given) < least:
        raise Refusal(400, "bad_number", f"“{name}” must be a whole number, {least} or more.")
    return int(given)
