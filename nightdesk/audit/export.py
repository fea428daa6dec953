"""Format version 1 of an export: the log's own bytes, on lines that each seal the one before."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, NamedTuple

import msgspec

from shared.entry import digest
from shared.errors import NightdeskError
from shared.log import Record

FORMAT = 1
LONGEST_LINE = 16 << 20
_SEAL, _AFTER_SEAL = b',"seal":"', b'"}'
_TAIL = len(_SEAL) + 64 + len(_AFTER_SEAL)
_OPENING = re.compile(rb'\s*\{"n":\d')
_SUBJECT = re.compile(r"log(\.[^\s.*>]+)+")
_OTHER_FORMS = {
    codecs.BOM_UTF16_LE: "It is UTF-16, as PowerShell's `>` writes it. Save it as UTF-8.",
    codecs.BOM_UTF16_BE: "It is UTF-16. Save it as UTF-8.",
    b"\x1f\x8b": "It is compressed. Unpack it with gunzip.",
}


class Fault(NamedTuple):
    where: str
    what: str

    def __str__(self) -> str:
        return f"{self.where}: {self.what}"


class Line(msgspec.Struct, omit_defaults=True):
    n: int
    prev: str
    nightdesk: int | None = None
    subject: str | None = None
    entry: msgspec.Raw = msgspec.Raw()
    base64: bytes | None = None
    end: bool = False


_decode = msgspec.json.Decoder(Line).decode


class Sealer:
    """Nothing but the log goes into a line, so a later export begins with an earlier one."""

    def __init__(self) -> None:
        self.count, self.seal = 0, ""

    def opening(self) -> bytes:
        line, self.seal = _sealed(Line(0, "", nightdesk=FORMAT))
        return line

    def line(self, record: Record) -> bytes:
        self.count += 1
        held = Line(self.count, self.seal, subject=record.subject)
        if _fits_on_a_line(record.raw):
            held.entry = msgspec.Raw(record.raw)
        else:
            held.base64 = record.raw
        line, self.seal = _sealed(held)
        return line

    def closing(self) -> bytes:
        return _sealed(Line(self.count + 1, self.seal, end=True))[0]


def _sealed(line: Line) -> tuple[bytes, str]:
    start = msgspec.json.encode(line)[:-1]
    seal = digest(start)
    return b"".join((start, _SEAL, seal.encode(), _AFTER_SEAL, b"\n")), seal


def _fits_on_a_line(raw: bytes) -> bool:
    """Anything may have been published to the stream, and a backup must keep that too."""
    with suppress(ValueError, RecursionError):
        msgspec.json.decode(raw)
        return raw[:1] + raw[-1:] == b"{}" and b"\n" not in raw and b"\r" not in raw
    return False


class Read(NamedTuple):
    line: int
    record: Record
    seal: str


def read_export(file: IO[bytes]) -> Iterator[Read | Fault]:
    """Goes on after a fault, so that every damaged place is named."""
    due, number, ended = 0, 0, False
    before: tuple[int, str] | None = None
    for number, text in _lines(file):
        where = f"line {number}"
        if ended:
            yield Fault(where, "There is more after the line that ends the export.")
            return
        if not (line := _unsealed(text)):
            whole = text[-_TAIL:].startswith(_SEAL) and text.endswith(_AFTER_SEAL)
            yield Fault(where, "It was changed: its seal does not match." if whole else _BROKEN)
            due, before = due + 1, None
            continue
        if line.nightdesk not in (None, FORMAT):
            raise NightdeskError(f"The export is of format {line.nightdesk}. Upgrade Nightdesk.")
        if fault := _out_of_place(line, due, before):
            yield Fault(where, fault)
        seal = text[-_TAIL + len(_SEAL) : -len(_AFTER_SEAL)].decode()
        due, before, ended = line.n + 1, (number, seal), line.end
        if line.subject is not None and not _SUBJECT.fullmatch(line.subject):
            yield Fault(where, "Its subject is not one that the log could have.")
        elif line.subject is not None:
            yield Read(number, Record(line.n, line.subject, line.base64 or bytes(line.entry)), seal)
    if not ended:
        yield Fault(f"after line {number}", "The line that ends an export is not there: cut off.")


_BROKEN = "It does not end with a seal: it was changed or cut short."


def _lines(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """A BOM, CRLF and blank lines are how a file was saved, and no part of the log."""
    number, begun = 0, False
    while text := file.readline(LONGEST_LINE):
        number += 1
        if not begun and (text := text.removeprefix(codecs.BOM_UTF8)).strip():
            _refuse_other_files(text)
            begun = True
        if len(text) == LONGEST_LINE:
            raise NightdeskError(f"Line {number} is over {LONGEST_LINE >> 20} MiB, as no entry is.")
        if text := text.strip():
            yield number, text
    if not begun:
        raise NightdeskError("The file is empty.")


def _refuse_other_files(first: bytes) -> None:
    why = _OTHER_FORMS.get(first[:2])
    if not why and b"\r" in first.strip():
        why = "Its lines end in CR alone. Save it with LF or CRLF."
    if not why and not (_OPENING.match(first) or _SEAL in first):
        why = (
            "It is not an export, or a JSON tool has rewritten it: seals are over the exact bytes."
        )
    if why:
        raise NightdeskError(f"Cannot read the file. {why}")


def _unsealed(text: bytes) -> Line | None:
    start = text[:-_TAIL]
    if text[-_TAIL:] == _SEAL + digest(start).encode() + _AFTER_SEAL:
        with suppress(ValueError, RecursionError):
            return _decode(text)
    return None


def _out_of_place(line: Line, due: int, before: tuple[int, str] | None) -> str | None:
    if line.n > due:
        lost = f"n={due} is" if line.n == due + 1 else f"n={due} to {line.n - 1} are"
        return f"{lost} missing before it: dropped or moved."
    if line.n == due - 1 and before:
        return f"It is n={line.n} again: doubled."
    if line.n < due:
        return f"It is n={line.n} where n={due} was due: moved or doubled."
    if before and line.prev != before[1]:
        return f"It does not follow line {before[0]}: one of the two was changed and sealed again."
    return None
