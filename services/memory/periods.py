"""The time that a question is about: "on 7 May", "in March 2026", "last week"."""

import calendar
import re
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)
_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_DAYS_BACK = {"today": (0, 1), "yesterday": (1, 1), "last week": (14, 14), "last month": (62, 62)}
_DATE = re.compile(
    rf"\b(?:(?P<before>\d\d?)(?:st|nd|rd|th)? (?:of )?|(?P<preposition>in|during|of) )?"
    rf"(?P<month>{_MONTHS.replace(' ', '|')})"
    r"(?: (?P<after>\d\d?)(?:st|nd|rd|th)?\b)?(?:,? ?(?P<year>(?:19|20)\d\d))?\b",
    re.IGNORECASE | re.ASCII,
)
_RELATIVE = re.compile(
    rf"\b(?:{'|'.join((*_DAYS_BACK, *_WEEKDAYS.split()))})\b", re.IGNORECASE | re.ASCII
)


class Period(NamedTuple):
    start: datetime
    end: datetime


def period_of(query: str, now: datetime) -> Period | None:
    """A date with no year, or a weekday, is the latest that has begun."""
    for date in _DATE.finditer(query):
        # Alone, "may" and "march" are more often verbs.
        if date[0] != date["month"]:
            return _dated(date, now)
    if not (relative := _RELATIVE.search(query)):
        return None
    said = relative[0].casefold()
    back, days = _DAYS_BACK.get(said) or ((now.weekday() - _WEEKDAYS.split().index(said)) % 7, 1)
    start = now.replace(hour=0, minute=0, second=0, microsecond=0) - back * DAY
    return Period(start, start + days * DAY)


def _dated(date: re.Match[str], now: datetime) -> Period | None:
    month = _MONTHS.casefold().split().index(date["month"].casefold()) + 1
    day = int(date["before"] or date["after"] or 0)
    year = int(date["year"] or now.year - ((month, day) > (now.month, now.day)))
    length = calendar.monthrange(year, month)[1]
    if day > length:
        return None
    start = datetime(year, month, day or 1, tzinfo=UTC)
    return Period(start, start + (1 if day else length) * DAY)
