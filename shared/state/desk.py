"""An agent's candidates, and the one that is being written."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from shared.entry import Entry
from shared.events import Event
from shared.events.discovery import CandidateCorroborated, CandidateFound
from shared.events.editor import DeskAdjourned, DeskOpened, Held, Selected, Spiked, Verdict
from shared.events.writer import DraftDeferred, DraftRefused, DraftStarted, Published
from shared.frozen import Frozen
from shared.report import Report

Status = Literal["waiting", "held", "spiked", "selected", "filed"]


class Claim(Frozen):
    """A lease. Its holder's result is appended only while `seq` is still the latest claim's."""

    seq: int
    until: datetime


def claimed(claim: Claim | None, now: datetime) -> bool:
    return claim is not None and now < claim.until


class Candidate(BaseModel):
    story: str
    beat: str
    fit: float
    outlets: int
    reports: list[Report]
    found_at: datetime
    changed_at: datetime
    stale_at: datetime
    status: Status = "waiting"
    held_until: datetime | None = None
    score: int | None = None
    """From the last verdict, like `judged_outlets`."""
    judged_outlets: int = 0
    ran: bool = False

    @property
    def broke_at(self) -> datetime:
        return min(report.published for report in self.reports)


class Assignment(BaseModel):
    """A selected story that is not yet published or refused."""

    selection: Selected
    selected_at: datetime
    claim: Claim | None = None
    attempts: int = 0
    deferred: str | None = None


class Sitting(Frozen):
    at: datetime
    judge: Literal["house", "model"]
    stories: tuple[str, ...]


class Desk(BaseModel):
    candidates: dict[str, Candidate] = {}
    """Those that are still fresh, whatever their verdict."""
    claim: Claim | None = None
    adjourned: str | None = None
    adjourned_since: datetime | None = None
    sittings: list[Sitting] = []
    """Over the last 24 hours."""
    assignment: Assignment | None = None

    def on(self, event: Event, entry: Entry) -> None:
        match event:
            case CandidateFound():
                self._found(event, entry.at)
            case CandidateCorroborated() if event.story in self.candidates:
                self._corroborated(event, entry.at)
            case DeskOpened():
                self.claim, self.adjourned = Claim(seq=entry.seq, until=event.until), None
                self.sittings.append(Sitting(at=entry.at, judge=event.judge, stories=event.stories))
            case DeskAdjourned():
                self.claim, self.adjourned = Claim(seq=entry.seq, until=event.until), event.reason
                self.adjourned_since = self.adjourned_since or entry.at
                if not event.seen:
                    self.sittings = self.sittings[:-1]
            case Spiked() | Held() | Selected():
                self._judged(event, entry.at)
            case DraftStarted() | DraftDeferred() if self.assignment:
                self.assignment.claim = Claim(seq=entry.seq, until=event.until)
                self.assignment.attempts += isinstance(event, DraftStarted)
                self.assignment.deferred = getattr(event, "reason", None)
            case DraftRefused():
                self._closed(event.story, "spiked")
            case Published() if event.kind != "correction":
                self._closed(event.story, "filed")

    def sweep(self, now: datetime) -> None:
        """Drops what has gone stale, which keeps the state small however old the agent is."""
        self.candidates = {
            story: candidate
            for story, candidate in self.candidates.items()
            if candidate.stale_at > now or candidate.status == "selected"
        }
        self.sittings = [s for s in self.sittings if now - s.at < timedelta(hours=24)]

    def _found(self, event: CandidateFound, at: datetime) -> None:
        self.candidates[event.story] = Candidate(
            story=event.story,
            beat=event.beat,
            fit=event.fit,
            outlets=event.outlets,
            reports=list(event.reports),
            found_at=at,
            changed_at=at,
            stale_at=max(report.stale_at for report in event.reports),
        )

    def _corroborated(self, event: CandidateCorroborated, at: datetime) -> None:
        candidate = self.candidates[event.story]
        # A report comes again when it has gained votes or a summary.
        candidate.reports = list({r.url: r for r in (*candidate.reports, *event.reports)}.values())
        candidate.fit, candidate.outlets, candidate.changed_at = event.fit, event.outlets, at
        candidate.stale_at = max(report.stale_at for report in candidate.reports)
        # A verdict is on the story as it stood, and another outlet changes how it stands.
        # One that has run draws late takes for days, so it takes more to reopen.
        enough = candidate.judged_outlets + (2 if candidate.ran else 1)
        if candidate.status != "selected" and event.outlets >= enough:
            candidate.status, candidate.held_until = "waiting", None

    def _judged(self, event: Verdict, at: datetime) -> None:
        if self.sittings and event.story in self.sittings[-1].stories and not self.adjourned:
            self.claim = self.adjourned_since = None
        if isinstance(event, Selected):
            self.assignment = Assignment(selection=event, selected_at=at)
        if not (candidate := self.candidates.get(event.story)):
            return
        candidate.score, candidate.judged_outlets = event.score, event.outlets
        candidate.held_until = event.until if isinstance(event, Held) else None
        if isinstance(event, Selected):
            candidate.status = "selected"
        elif candidate.outlets <= event.outlets:
            candidate.status = "held" if isinstance(event, Held) else "spiked"

    def _closed(self, story: str, status: Status) -> None:
        self.assignment = None
        if candidate := self.candidates.get(story):
            candidate.status, candidate.judged_outlets = status, candidate.outlets
            candidate.ran |= status == "filed"
