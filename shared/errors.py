"""Faults that the operator can mend, which are shown as a message and never as a traceback."""

from collections.abc import Callable

from pydantic import ValidationError


class NightdeskError(Exception):
    """Its message names the cause and, where there is one, the fix."""


def causes(error: ValidationError, spelt: Callable[[str], str] = str) -> str:
    """Every fault in one line, without the values: they may be secrets."""
    faults = (
        (".".join(map(str, fault["loc"])), fault["msg"].removeprefix("Value error, "))
        for fault in error.errors()
    )
    return "; ".join(f"{spelt(field)}: {said}" if field else said for field, said in faults)


def flag(field: str) -> str:
    return f"--{field.replace('_', '-')}"
