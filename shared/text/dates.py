"""Reads the dates and times in a text: `Jan. 5`, `5th of January` and `2026-01-05` are one day."""

import re
from collections.abc import Iterator
from typing import NamedTuple

MONTHS = """January February March April May June July August September October November
December""".split()  # noqa: SIM905
WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
# In ASCII, or ignoring case would take the Turkish dotless i for an i.
_MONTH = rf"(?:(?a:{'|'.join(MONTHS)})|(?a:{'|'.join(month[:3] for month in MONTHS)}|Sept)\b\.?)"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?(?![\w%]|[.:]\d|,(?!(?:19|20)\d\d\b)\d)"
_DAYS = rf"{_DAY}(?: ?(?:[-–]|to|and) ?{_DAY})?"
_DATE = re.compile(
    r"\b(?:(?P<year>\d{4})-(?P<month>0[1-9]|1[0-2])-(?P<day>\d\d)"
    rf"|(?P<days>(?<!\d[.,:]){_DAYS}(?: of)? {_MONTH}(?!\w)(?! {_DAY})|{_MONTH} (?:the )?{_DAYS})"
    r"|(?P<hour>[012]?\d)(?:(?:[:.](?P<minute>[0-5]\d))? ?(?P<half>[ap])\.?m\b|:(?P<sharp>[0-5]\d))"
    rf"|(?P<name>(?a:{'|'.join(MONTHS + WEEKDAYS)})|(?-i:{_MONTH}))s?(?!\w))",
    re.IGNORECASE,
)
_DATING = re.compile(
    r"\b(?:an?|in|on|of|by|since|until|from|last|next|this|early|late|mid)[ -]$", re.IGNORECASE
)


class Dated(NamedTuple):
    meanings: tuple[str, ...]
    """What it says, such as `January 5`, `Monday` or `9:45`. A range says two things."""
    implies: tuple[str, ...]
    start: int
    end: int
    text: str


def dates(text: str) -> Iterator[Dated]:
    for found in _DATE.finditer(text):
        meanings, implies = _read(found)
        if meanings:
            yield Dated(tuple(meanings), tuple(implies), *found.span(), found[0])


def undated(text: str) -> str:
    """With its dates blanked and all else in place, so that no day is taken for a count."""
    kept = list(text)
    for date in dates(text):
        year = 4 * bool(re.match(r"\d{4}-", date.text))
        kept[date.start + year : date.end] = "·" * (date.end - date.start - year)
    return "".join(kept)


def _read(found: re.Match[str]) -> tuple[list[str], list[str]]:
    if found["year"]:
        month = MONTHS[int(found["month"]) - 1]
        return [f"{month} {int(found['day'])}"], [month]
    if found["days"]:
        month = _month(found["days"])
        return [f"{month} {int(day)}" for day in re.findall(r"\d+", found["days"])], [month]
    if found["hour"]:
        hour, minute = int(found["hour"]), found["minute"] or found["sharp"] or "00"
        either = [f"{hour % 12}:{minute}"]
        if not found["half"] and hour <= 12:
            return either, [f"{hour % 12}:{minute} {half}m" for half in "ap"]
        half = (found["half"] or "p").lower()
        return [f"{either[0]} {half}m"], either
    name = found["name"].title()
    if name in WEEKDAYS:
        return [name], []
    # These are also verbs and first names.
    doubtful = name.rstrip(".") in ("May", "March", "Mar", "Jan", "April", "June", "August")
    before = found.string[max(found.start() - 8, 0) : found.start()]
    year_follows = re.match(r",? \d{4}", found.string[found.end() : found.end() + 6])
    verb = found["name"] in ("may", "march") and not before.lower().endswith(("in ", "since "))
    if doubtful and not year_follows and (verb or not _DATING.search(before)):
        return [], []
    return [_month(name)], []


def _month(text: str) -> str:
    return next(month for month in MONTHS if month[:3].lower() in text.lower())
