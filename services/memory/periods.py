"""The time that a question is about: "on 7 May", "in March 2026", "last week"."""

import calendar
import re
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from shared.text.dates import MONTHS, WEEKDAYS, Dated, dates

DAY = timedelta(days=1)
_DAYS_BACK = {"today": (0, 1), "yesterday": (1, 1), "last week": (14, 14), "last month": (62, 62)}
_RELATIVE = re.compile(rf"\b(?:{'|'.join(_DAYS_BACK)})\b")
_YEAR = re.compile(r",? ?((?:19|20)\d\d)\b")


class Period(NamedTuple):
    start: datetime
    end: datetime


def period_of(query: str, now: datetime) -> Period | None:
    """A date with no year, or a weekday, is the latest that has begun."""
    found = list(dates(query))
    if dated := [date for date in found if date.meanings[0].split()[0] in MONTHS]:
        return _dated(dated[0], query, now)
    if relative := _RELATIVE.search(query.casefold()):
        back, days = _DAYS_BACK[relative[0]]
    elif weekdays := [date.meanings[0] for date in found if date.meanings[0] in WEEKDAYS]:
        back, days = (now.weekday() - WEEKDAYS.index(weekdays[0])) % 7, 1
    else:
        return None
    start = now.replace(hour=0, minute=0, second=0, microsecond=0) - back * DAY
    return Period(start, start + days * DAY)


def _dated(date: Dated, query: str, now: datetime) -> Period | None:
    name, _, number = date.meanings[0].partition(" ")
    month, day = MONTHS.index(name) + 1, int(number or 0)
    given = _YEAR.match(date.text) or _YEAR.match(query, date.end)
    year = int(given[1]) if given else now.year - ((month, day) > (now.month, now.day))
    length = calendar.monthrange(year, month)[1]
    if day > length:
        return None
    start = datetime(year, month, day or 1, tzinfo=UTC)
    return Period(start, start + (1 if day else length) * DAY)
