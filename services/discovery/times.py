"""A time, however a source or an archive spells it."""

import re
from contextlib import suppress
from datetime import UTC, datetime

import dateutil.parser

from services.discovery.items import Unusable

MOST_CHARACTERS = 80
_USUAL_LANGUAGES = ("pt", "es", "fr", "de", "it")
_DAY_OR_MONTH_FIRST = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-]\d\d")
_HOURS_WEST = {"EDT": 4, "EST": 5, "CDT": 5, "CST": 6, "MDT": 6, "MST": 7, "PDT": 7, "PST": 8}
_ZONES = {name: -3600 * hours for name, hours in _HOURS_WEST.items()}


def moment_of(text: str) -> datetime:
    """A time with no zone is UTC."""
    text = text.strip()[:MOST_CHARACTERS]
    either = _DAY_OR_MONTH_FIRST.match(text)
    if either and int(either[1]) != int(either[2]) and max(map(int, either.groups())) <= 12:
        raise Unusable(f"published {text!r} could be day or month first; write YYYY-MM-DD")
    try:
        if unix := re.fullmatch(r"(\d{10})(?:\d{3}|\.\d+)?", text):
            return datetime.fromtimestamp(int(unix[1]), UTC)
        moment = datetime.fromisoformat(text) if text[4:5] + text[-1:] == "-Z" else _spelled(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError, KeyError):
        raise Unusable(f"published {text!r} is not a time like 2026-01-31T09:30:00Z") from None


def listed_moment(text: str, language: str = "") -> datetime | None:
    """A feed may also write it in its own language, as in "Seg, 24 Set 2018"."""
    with suppress(Unusable):
        return moment_of(text)
    if len(text) > MOST_CHARACTERS or not re.search(r"\d\.? \w+\.? \d{4}", text):
        return None
    import dateparser  # slow to import, and seldom needed

    settings = {"STRICT_PARSING": True, "TIMEZONE": "UTC", "RETURN_AS_TIMEZONE_AWARE": True}
    day_on = re.sub(r"^\D+,", "", text)  # a weekday may read as a month
    for languages in ([language[:2].lower()], list(_USUAL_LANGUAGES)):
        with suppress(ValueError, OverflowError):
            moment: datetime | None = dateparser.parse(
                day_on, languages=languages, settings=settings
            )
            if moment:
                return moment.astimezone(UTC)
    return None


def _spelled(text: str) -> datetime:
    # A missing year would otherwise be this one; the year 1 is refused.
    moment: datetime = dateutil.parser.parse(text, default=datetime.min, tzinfos=_zone)  # noqa: DTZ901
    return moment


def _zone(name: str | None, offset: int | None) -> int | None:
    """An unknown zone is an error, where dateutil would only warn."""
    return _ZONES[name] if name and offset is None else offset
