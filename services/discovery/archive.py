"""An archive: a JSON Lines file of items, or a folder of them."""

import json
from bisect import bisect_right
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import structlog
from numpy.typing import NDArray

from services.discovery.items import Item, Unusable, make_item
from services.discovery.times import moment_of
from shared.errors import NightdeskError
from shared.links import page_key

MOST_LINE = 4 * 2**20
SUFFIXES = (".jsonl", ".ndjson")
_PLACE = np.dtype([(field, np.int64) for field in ("published", "file", "offset", "page")])
_EPOCH, _TICK = datetime.fromtimestamp(0, UTC), timedelta(microseconds=1)
Complain = Callable[[str], object]
logger = structlog.get_logger()


class Line(NamedTuple):
    file: Path
    offset: int
    given: dict[str, Any]
    item: Item


class Archive:
    """Holds only where each item is, so that a year of news takes little memory."""

    def __init__(self, path: Path) -> None:
        lines = read_archive(path, lambda fault: logger.warning("line skipped", cause=fault))
        files: dict[Path, int] = {}
        places = (
            (_ticks(report.published), files.setdefault(file, len(files)), at, _page(report.url))
            for file, at, _, (report, _) in lines
        )
        self._places = np.fromiter(places, _PLACE)
        self._places.sort()
        self._files = list(files)

    def between(self, after: datetime, until: datetime) -> Iterator[Item]:
        return self._items_at(self._places[self._count(after) : self._count(until)])

    def latest_text(self, url: str, now: datetime) -> str | None:
        """Of a page that has several lines: each is the page as it then stood."""
        lines = self._places[self._places["page"] == _page(url)]
        if len(lines) < 2:
            return None
        stood = lines[lines["published"] <= _ticks(now)]
        return next((item.text for item in self._items_at(stood[-1:]) if item.text), None)

    def next_after(self, moment: datetime) -> datetime | None:
        later = self._places["published"][self._count(moment) :]
        return _EPOCH + int(later[0]) * _TICK if later.size else None

    def _count(self, until: datetime) -> int:
        return bisect_right(self._places["published"], _ticks(until))

    def _items_at(self, places: NDArray[np.void]) -> Iterator[Item]:
        for number, in_file in groupby(places, lambda place: place["file"]):
            with self._files[number].open("rb") as lines:
                for place in in_file:
                    lines.seek(place["offset"])
                    yield _item(record_of(lines.readline(MOST_LINE)))


def _ticks(moment: datetime) -> int:
    return (moment - _EPOCH) // _TICK


def _page(url: str) -> int:
    return hash(page_key(url))


def span(path: Path) -> tuple[datetime, datetime]:
    """When the first and last items were published. Bad lines are reported when it is replayed."""
    times = [line.item.report.published for line in read_archive(path, lambda _: None)]
    return min(times), max(times)


def read_archive(path: Path, complain: Complain) -> Iterator[Line]:
    """In the order written. A bad line is reported and the rest is read."""
    first_fault, any_item = "", False
    try:
        for file in _files(path):
            for number, offset, raw in lines_of(file):
                try:
                    given = record_of(raw)
                    yield Line(file, offset, given, _item(given))
                    any_item = True
                except Unusable as cause:
                    complain(fault := f"{file}, line {number}: {cause}")
                    first_fault = first_fault or fault
    except OSError as error:
        raise NightdeskError(f"Cannot read {error.filename}: {error.strerror}.") from None
    if not any_item:
        raise NightdeskError(f"The archive {path} holds no items. {first_fault}".strip())


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    visible = (file for file in path.rglob("[!.]*") if file.is_file())
    if files := sorted(file for file in visible if file.suffix.lower() in SUFFIXES):
        return files
    raise NightdeskError(f"The folder {path} holds no .jsonl files.")


def lines_of(file: Path) -> Iterator[tuple[int, int, bytes]]:
    with file.open("rb") as lines:
        if not (encoding := json.detect_encoding(lines.peek(4)[:4])).startswith("utf-8"):
            raise NightdeskError(f"{file} is {encoding.upper()} text. Save it again as UTF-8.")
        offset, number, continued = 0, 0, False
        while raw := lines.readline(MOST_LINE):
            number += not continued
            if raw.removeprefix(b"\xef\xbb\xbf").strip() and not continued:
                yield number, offset, raw
            offset, continued = offset + len(raw), not raw.endswith(b"\n")


def record_of(raw: bytes) -> dict[str, Any]:
    if len(raw) >= MOST_LINE:
        raise Unusable(f"longer than {MOST_LINE // 2**20} MiB")
    try:
        record = json.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Unusable("not UTF-8 text; save the file again as UTF-8") from None
    except RecursionError:
        raise Unusable("nested too deeply") from None
    except ValueError as error:
        cause = str(error).replace("line 1 ", "")
        raise Unusable(f"not one JSON object, ended by a line feed ({cause})") from None
    if not isinstance(record, dict):
        raise Unusable("not a JSON object; each line must be one")
    return record


def _item(record: dict[str, Any]) -> Item:
    given = {key.strip().lower(): value for key, value in record.items() if value is not None}
    if missing := [key for key in ("title", "url", "published") if key not in given]:
        raise Unusable(f"no {' or '.join(missing)}")
    texts = {key: given.get(key, "") for key in ("title", "url", "publisher", "summary", "text")}
    if wrong := [key for key, value in texts.items() if not isinstance(value, str)]:
        raise Unusable(f"{wrong[0]} is not text")
    points = str(given.get("points"))[:9]
    published = moment_of(str(given["published"]))
    return make_item(**texts, published=published, points=int(points) if points.isdecimal() else 0)
