"""Checks that each subject's entries follow one another, and gathers what a verification finds."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from nightdesk.audit.export import Fault, Sealer
from nightdesk.audit.sources import Served, lines_of
from shared.entry import LOG_SUBJECTS, digest
from shared.log import Log, Record, Unreadable

FAULTS_KEPT = 20


class _Link(NamedTuple):
    seq: int = 0
    digest: str = ""
    at: datetime | None = None
    where: str = ""


@dataclass
class Findings:
    wanted_seal: str | None = None
    """From an earlier export or verification, and kept where the log's keeper cannot reach."""
    entries: int = 0
    seal: str = ""
    faults: list[Fault] = field(default_factory=list)
    fault_count: int = 0
    damaged: bool = False
    """The file differs from what was exported. Other faults were already in the log."""
    chains: dict[str, _Link] = field(default_factory=dict)

    def fault(self, fault: Fault) -> None:
        self.fault_count += 1
        if len(self.faults) < FAULTS_KEPT:
            self.faults.append(fault)

    def take(self, record: Record, seal: str, where: str) -> None:
        self.entries, self.seal = self.entries + 1, seal
        if seal == self.wanted_seal:
            self.wanted_seal = None
        # Past a damaged line, a broken chain would only be the same fault told again.
        if not self.damaged and (what := self._follow(record, where)):
            self.fault(Fault(where, what))

    def close(self) -> "Findings":
        if self.wanted_seal:
            what = "No entry has that seal: this is another log, or it was rewritten or shortened."
            self.fault(Fault("--seal", what))
        return self

    def _follow(self, record: Record, where: str) -> str | None:
        before = self.chains.get(record.subject, _Link())
        try:
            entry = record.entry()
        except Unreadable as error:
            return str(error)
        self.chains[record.subject] = _Link(entry.seq, digest(record.raw), entry.at, where)
        if entry.subject != record.subject:
            return f"It is stored on {record.subject}, and says that it is of {entry.subject}."
        if entry.seq != before.seq + 1:
            return f"It is entry {entry.seq} of {record.subject}, where {before.seq + 1} was due."
        if entry.prev != before.digest:
            earlier = before.where or "an empty subject"
            return f"On {record.subject} it does not follow {earlier}: one of the two was changed."
        if not entry.at.tzinfo or (before.at and before.at.tzinfo and entry.at < before.at):
            return f"Its time has no zone, or is before that of the last entry on {record.subject}."
        return None


def verify_export(path: Path, seal: str | None = None) -> Findings:
    findings = Findings(seal)
    for item in lines_of(path):
        if isinstance(item, Fault):
            findings.damaged = True
            findings.fault(item)
        else:
            findings.take(item.record, item.seal, f"line {item.line}")
    return findings.close()


async def verify_log(log: Log, seal: str | None = None) -> Findings:
    """Its seals are those that an export would have."""
    findings, sealer = Findings(seal), Sealer()
    sealer.opening()
    async for record in Served(log).read(LOG_SUBJECTS):
        sealer.line(record)
        findings.take(record, sealer.seal, f"message {record.position}")
    return findings.close()
