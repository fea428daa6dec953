"""Which dispatches' sources are still to be read again, and which corrections are owed."""

from datetime import datetime, timedelta

from pydantic import BaseModel

from shared.events import Event
from shared.events.corrections import CorrectionRefused, SourceChanged, SourcesReread
from shared.events.writer import Published

REREAD_AFTER = tuple(timedelta(hours=hours) for hours in (6, 24, 72))
GIVEN_UP_AFTER = timedelta(days=7)


class Watch(BaseModel):
    post: Published
    filed_at: datetime
    due: datetime | None
    standing: list[int] = []
    """Passages that a reading has found on their pages."""
    settled: list[int] = []
    """Passages that have been revised. Each is corrected once, however often a page moves."""
    withdrawn: list[str] = []
    owed: list[SourceChanged] = []


class Corrections(BaseModel):
    watches: dict[str, Watch] = {}
    """By post, oldest first."""

    def on(self, event: Event, at: datetime) -> None:
        match event:
            case Published(kind="correction", refers_to=str(post)) | CorrectionRefused(post=post):
                if watch := self.watches.get(post):
                    watch.owed = []
            case Published():
                self.watches[event.id] = Watch(post=event, filed_at=at, due=at + REREAD_AFTER[0])
            case SourceChanged() if watch := self.watches.get(event.post):
                watch.owed.append(event)
                watch.settled.append(event.passage)
                if event.change in ("withdrawn", "retracted"):
                    watch.withdrawn.append(event.url)
            case SourcesReread() if watch := self.watches.get(event.post):
                # Readings that were missed while the wire was down are not made up.
                times = (watch.filed_at + wait for wait in REREAD_AFTER)
                watch.due = next((time for time in times if time > at), None)
                watch.standing = sorted({*watch.standing, *event.standing})
            case _:
                return
        self.watches = {
            post: watch
            for post, watch in self.watches.items()
            if watch.owed or (watch.due and not _overtaken(watch, event, at))
        }


def _overtaken(watch: Watch, event: Event, at: datetime) -> bool:
    """The wire has gone on filing for a week, and nobody has read this one's sources."""
    return isinstance(event, Published) and at - (watch.due or at) > GIVEN_UP_AFTER
