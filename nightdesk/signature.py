"""Who made an operator's record, and why."""

import getpass
import os
from typing import Annotated

from cyclopts import Parameter


def _check(_kind: type, text: str) -> None:
    if len(text) > 500 or not text.isprintable():
        raise ValueError("Give one line of at most 500 characters.")


Note = Annotated[str, Parameter(validator=_check, show_default=False)]


def user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        # A container's user often has no name.
        return f"uid {os.getuid()}"
