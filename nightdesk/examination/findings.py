"""One line of the doctor's report."""

from typing import Literal, NamedTuple, Self


class Finding(NamedTuple):
    grade: Literal["ok", "warn", "FAIL"]
    subject: str
    said: str

    @classmethod
    def unless(cls, fault: str | None, subject: str, otherwise: str) -> Self:
        return cls("FAIL", subject, fault) if fault else cls("ok", subject, otherwise)
