"""What a batch of log messages changes in the read models. No I/O.

agents          set    ids of those not deleted
agent:ID        hash   persona, charter, counts, latest times, and the mark of its last entry
posts:ID        list   the five fields of every post, oldest first like every list here
dispatches:ID   list   every Published, whole
cards:ID        list   of every dispatch, enough to link to it
terms:ID        list   of every dispatch, what a search looks through
spikes:ID       list   the latest Spiked and DraftRefused
verdicts:ID     list   the latest of those and of Held and Selected, in one order
selections:ID:S list   every Selected of the story S
stances:ID      list   the latest stances taken, reaffirmed and reversed
runs:ID         list   the latest CycleLogged
funnel:ID       hash   "DAY STAGE" -> count
wire            hash   the latest cycle, the latest of each trigger, and counts
unsent:DEST     hash   "ID POST" -> "TIME CAUSE" of its latest failure, until it is settled
unreadable      list   the latest messages set aside
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime

import msgspec

from services.gateway.delivery import unsent
from services.gateway.feed import post_of
from services.gateway.search import index_line
from services.gateway.skim import skim, wanting
from services.gateway.store import Command, Mark
from shared.clock import stamp
from shared.entry import agent_of
from shared.events.base import BaseEvent
from shared.events.discovery import CycleLogged
from shared.events.editor import CharterWritten, Held, Selected, Spiked
from shared.events.lifecycle import (
    AgentCreated,
    AgentDeleted,
    AgentPaused,
    AgentResumed,
    CharterAmended,
    CycleRequested,
)
from shared.events.models import ModelCalled
from shared.events.stances import StanceReaffirmed, StanceReversed, StanceTaken
from shared.events.writer import DispatchKind, DraftRefused, Published
from shared.log import Record
from shared.state.agent import OPERATOR

KEPT = {"spikes": 2000, "verdicts": 2000, "stances": 500, "runs": 1000, "unreadable": 100}
"""The log keeps the rest, and Redis stays small however old an agent is."""
_LUA_ARGUMENTS = 1000
_LIFECYCLE = (AgentCreated, AgentDeleted, AgentPaused, AgentResumed, CharterAmended, CharterWritten)
_STANCES = (StanceTaken, StanceReaffirmed, StanceReversed)
_WORK = (CycleRequested, CycleLogged, Spiked, Held, Selected, DraftRefused, Published, *_STANCES)
_WANTED = wanting(*_LIFECYCLE, *_WORK, *unsent.EVENTS, ModelCalled)


class Card(msgspec.Struct, array_like=True):
    id: str
    at: datetime
    kind: DispatchKind
    title: str
    refers_to: str | None


def project(records: list[Record]) -> list[Command]:
    changes = _Changes()
    for record in records:
        changes.read(record)
    return list(changes.commands())


class _Changes:
    """Gathers by key, so that a batch costs a few commands an agent and not several an event."""

    def __init__(self) -> None:
        self._fields: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._lists: defaultdict[str, list[str]] = defaultdict(list)
        self._in_order: list[Command] = []

    def read(self, record: Record) -> None:
        seq, events, fault, written = skim(record, _WANTED)
        agent = agent_of(record.subject)
        for event, at in events:
            if isinstance(event, ModelCalled):
                self._count(event.agent, stamp(at), calls=1, tokens=event.tokens)
            elif type(event) in unsent.EVENTS:
                self._in_order += unsent.project(record.subject, event, at)
            elif agent:
                (self._work if type(event) in _WORK else self._lifecycle)(agent, event, at)
        if agent:
            row = self._fields[f"agent:{agent}"]
            row["mark"] = str(Mark.of(record))
            if written:
                row.update(seq=str(seq), at=written.isoformat())
            if fault:
                row["set_aside"] = "1"
        if fault:
            self._counts["wire"]["unreadable"] += 1
            note = {"position": record.position, "subject": record.subject, "cause": fault}
            self._lists["unreadable"].append(_json(note))

    def commands(self) -> Iterator[Command]:
        yield from self._in_order
        for key, fields in self._fields.items():
            yield ("HSET", key, *(word for pair in fields.items() for word in pair))
        for key, counts in self._counts.items():
            yield from (("HINCRBY", key, name, str(n)) for name, n in counts.items() if n)
        for key, values in self._lists.items():
            for start in range(0, len(values), _LUA_ARGUMENTS):
                yield ("RPUSH", key, *values[start : start + _LUA_ARGUMENTS])
            if kept := KEPT.get(key.partition(":")[0]):
                yield ("LTRIM", key, str(-kept), "-1")

    def _lifecycle(self, agent: str, event: BaseEvent, at: datetime) -> None:
        row = self._fields[f"agent:{agent}"]
        match event:
            case AgentCreated():
                row.update(persona=event.persona.model_dump_json(), created_at=stamp(at))
                self._in_order.append(("SADD", "agents", agent))
            case AgentDeleted():
                row["deleted"] = "1"
                self._in_order.append(("SREM", "agents", agent))
            case AgentPaused() | AgentResumed():
                row["paused"] = "1" if isinstance(event, AgentPaused) else "0"
            case CharterWritten() | CharterAmended():
                row["charter"] = event.charter.model_dump_json()
                row["charter_author"] = getattr(event, "author", OPERATOR)

    def _work(self, agent: str, event: BaseEvent, at: datetime) -> None:
        row, totals, when = (
            self._fields[f"agent:{agent}"],
            self._counts[f"agent:{agent}"],
            stamp(at),
        )
        match event:
            case Spiked() | DraftRefused():
                self._keep(event, when, f"spikes:{agent}", f"verdicts:{agent}")
                self._count(agent, when, spiked=1, judged=isinstance(event, Spiked))
                totals["spiked"] += 1
            case CycleRequested():
                row["requested"] = event.trigger
            case CycleLogged():
                self._keep(event, when, f"runs:{agent}")
                self._count(agent, when, screened=event.screened, found=event.found)
                totals.update(ticks=event.cycles, runs=1)
                row.update(last_tick_at=when, requested="")
                self._fields["wire"] |= {"at": when, "outcome": event.outcome, event.trigger: when}
            case Held():
                self._keep(event, when, f"verdicts:{agent}")
                self._count(agent, when, judged=1)
            case Selected():
                self._keep(event, when, f"verdicts:{agent}", f"selections:{agent}:{event.story}")
                self._count(agent, when, judged=1)
            case StanceTaken() | StanceReaffirmed() | StanceReversed():
                self._keep(event, when, f"stances:{agent}")
            case Published():
                self._keep(event, when, f"dispatches:{agent}")
                card = Card(event.id, at, event.kind, event.title, event.refers_to)
                self._lists[f"cards:{agent}"].append(_json(card))
                self._lists[f"terms:{agent}"].append(index_line(event))
                self._lists[f"posts:{agent}"].append(_json(post_of(event, at)))
                self._count(agent, when, filed=1)
                totals["published"] += 1
                row["last_post_at"] = when

    def _keep(self, event: BaseEvent, when: str, *keys: str) -> None:
        stamped = f'{{"at":"{when}","event":{event.model_dump_json()}}}'
        for key in keys:
            self._lists[key].append(stamped)

    def _count(self, agent: str, when: str, **stages: int) -> None:
        funnel = self._counts[f"funnel:{agent}"]
        for stage, count in stages.items():
            funnel[f"{when[:10]} {stage}"] += count


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
