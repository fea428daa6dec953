"""Everything that a service needs to know of one agent to tell what is due."""

from datetime import datetime

from pydantic import Field

from shared.charter import Charter, Persona
from shared.entry import Entry
from shared.events import Event
from shared.events.discovery import CycleLogged
from shared.events.editor import CharterStarted, CharterWritten
from shared.events.lifecycle import (
    AgentCreated,
    AgentDeleted,
    AgentPaused,
    AgentResumed,
    CharterAmended,
    CycleRequested,
    Trigger,
)
from shared.events.writer import DraftRefused, Published
from shared.journal import Fold
from shared.state.corrections import Corrections
from shared.state.desk import Claim, Desk
from shared.state.stances import Stances
from shared.state.wire import Wire

OPERATOR = "operator"


class Agent(Fold):
    id: str = ""
    persona: Persona | None = None
    created_at: datetime | None = None
    paused: bool = False
    deleted: bool = False
    charter: Charter | None = None
    charter_author: str | None = None
    """`house`, `operator` or a model. Only a house charter is provisional."""
    charter_claim: Claim | None = None
    requested: Trigger | None = None
    """A cycle that was asked for and has not been logged."""
    last_cycle: CycleLogged | None = None
    last_cycle_at: datetime | None = None
    desk: Desk = Field(default_factory=Desk)
    wire: Wire = Field(default_factory=Wire)
    corrections: Corrections = Field(default_factory=Corrections)
    stances: Stances = Field(default_factory=Stances)

    @property
    def exists(self) -> bool:
        return self.persona is not None and not self.deleted

    @property
    def working(self) -> bool:
        return self.exists and not self.paused

    def on(self, event: Event, entry: Entry) -> None:
        match event:
            case AgentCreated():
                self.id, self.persona, self.created_at = entry.agent or "", event.persona, entry.at
            case AgentPaused() | AgentResumed():
                self.paused = isinstance(event, AgentPaused)
            case AgentDeleted():
                self.deleted = True
            case CharterStarted():
                self.charter_claim = Claim(seq=entry.seq, until=event.until)
            case CharterWritten() | CharterAmended():
                self.charter, self.charter_claim = event.charter, None
                self.charter_author = getattr(event, "author", OPERATOR)
            case CycleRequested():
                self.requested = event.trigger
            case CycleLogged():
                self.requested, self.last_cycle, self.last_cycle_at = None, event, entry.at
                self.desk.sweep(entry.at)
            case DraftRefused():
                self.wire.refusals += 1
            case Published():
                self._published(event, entry.at)
        self.desk.on(event, entry)
        self.corrections.on(event, entry.at)
        self.stances.on(event, entry.at)

    def _published(self, post: Published, at: datetime) -> None:
        assignment = self.desk.assignment if post.kind != "correction" else None
        breaking = assignment is not None and assignment.selection.breaking
        self.wire.add(post, at, self.desk.candidates.get(post.story), breaking)
