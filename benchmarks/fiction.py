"""Endless invented shipping news, the same for a given time, for runs that need no real data."""

import random
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from shared.report import Report

DOMAIN = "Shipping"
_EVENTS = [line.split("|") for line in Path(__file__).with_suffix(".txt").read_text().splitlines()]
_OUTLETS = ("Ledger", "Courier", "Signal", "Tribune", "Beacon")
_SYLLABLES = ("ver", "an", "tol", "mir", "sel", "dor", "ka", "lin", "os", "bry", "ten", "ul")


def reports_between(start: datetime, end: datetime, every: timedelta) -> Iterator[Report]:
    first, last = (int(moment.timestamp() // every.total_seconds()) for moment in (start, end))
    for number in range(first + 1, last + 1):
        dice = random.Random(number)
        place, firm, town, agency = ("".join(dice.sample(_SYLLABLES, 3)).title() for _ in range(4))
        fill = {"place": place, "firm": firm, "n": dice.randrange(12, 95)}
        title, lede, detail = (part.format(**fill) for part in _EVENTS[number % len(_EVENTS)])
        outlet = dice.choice(_OUTLETS)
        yield Report(
            url=f"https://{outlet.lower()}.example/news/{number}",
            publisher=outlet,
            title=f"{title}, {town} {agency} says",
            summary=f"{lede[:-1]} in {town}. {detail}",
            published=datetime.fromtimestamp(number * every.total_seconds(), UTC),
        )
