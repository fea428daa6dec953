"""`nightdesk audit`: verify, explain, back up and rebuild from the log."""

import re
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter
from rich.console import Console
from rich.progress import Progress

from nightdesk.audit import served
from nightdesk.audit.account import account_of
from nightdesk.audit.chains import Findings, verify_export, verify_log
from nightdesk.audit.export import Sealer
from nightdesk.audit.past_feed import agent_in, feed_at
from nightdesk.audit.restore import restore
from nightdesk.audit.sources import Exported, Served, source_at
from nightdesk.premises import DataOption, existing, newsroom_at, occupy, settings_for
from nightdesk.projecting import projector_for
from nightdesk.terminal import one_line
from shared.entry import LOG_SUBJECTS
from shared.errors import NightdeskError
from shared.newsroom import Newsroom, connect
from shared.runtime.faults import OUTAGES, cause_of

audit = App(name="audit", help="Verify, explain, back up or replay the log.")
audit.command("nightdesk.commands.rejudge:rejudge", name="rejudge", help="Judge past desks again.")
File = Annotated[Path | None, Parameter(help="An export, to read in place of the servers.")]


@audit.command
async def verify(file: File = None, /, *, seal: str | None = None, data: DataOption = None) -> None:
    """Check every hash chain, and that what is served equals a fresh fold.

    Args:
        seal: One printed earlier. The log must still hold all that it held then, unchanged.
    """
    if seal is not None and not re.fullmatch(r"[0-9a-f]{64}", seal := seal.strip().lower()):
        raise NightdeskError("A seal is 64 hexadecimal digits, as export and verify print it.")
    if file:
        findings = verify_export(file, seal)
    else:
        async with newsroom_at(existing(data)) as room, projector_for(room) as projector:
            await _require_entries(room)
            findings = await verify_log(room.log, seal)
            await projector.round()
            for check in (served.read_model_faults, served.snapshot_faults):
                async for fault in check(room):
                    findings.fault(fault)
    if findings.faults:
        print(_faults(findings))
        raise NightdeskError("The log did not verify.")
    also = "" if file else ", and what is served equals a fresh fold"
    print(f"Verified {findings.entries:,} entries on {len(findings.chains):,} subjects{also}.")
    print(f"Seal: {findings.seal}")


@audit.command
async def explain(
    post: str,
    file: File = None,
    /,
    *,
    as_json: Annotated[bool, Parameter(name="--json")] = False,
    data: DataOption = None,
) -> None:
    """Tell a dispatch's story, from first sighting through its desk, model calls and fact check.

    Args:
        post: Its `id` in the feed, or the start of it.
        as_json: Print one JSON object.
    """
    async with source_at(file, data) as source:
        account = await account_of(source, post)
    if as_json:
        sys.stdout.buffer.write(account.model_dump_json().encode() + b"\n")
        return
    print(one_line(account.title), one_line(f"{account.post}, of agent {account.agent}"), sep="\n")
    for step in account.steps:
        lines = map(one_line, (step.said, *step.details))
        print(f"\n{step.at}  message {step.message}", *lines, sep="\n  ")


@audit.command
async def feed(
    file: File = None,
    /,
    *,
    at: str | None = None,
    agent: str | None = None,
    data: DataOption = None,
) -> None:
    """Print an agent's feed as it stood at some time.

    Args:
        at: Such as 2026-08-07T15:33. UTC, unless it has an offset. Default: the end of the log.
        agent: Its id, the start of it, its name or domain. Default: the only one.
    """
    try:
        moment = None if at is None else datetime.fromisoformat(at.strip().upper())
    except ValueError:
        raise NightdeskError(f"--at {at!r} is not a time such as 2026-08-07T15:33.") from None
    moment = moment and moment.replace(tzinfo=moment.tzinfo or UTC)
    async with source_at(file, data) as source:
        sys.stdout.buffer.write(await feed_at(source, await agent_in(source, agent), moment))


@audit.command
async def export(*, data: DataOption = None) -> None:
    """Write the whole log to standard output as JSON Lines. This is also the backup."""
    sealer, out = Sealer(), sys.stdout.buffer
    async with newsroom_at(existing(data)) as room:
        await _require_entries(room)
        try:
            out.write(sealer.opening())
            async for record in Served(room.log).read(LOG_SUBJECTS):
                out.write(sealer.line(record))
            out.write(sealer.closing())
            out.flush()
        except OUTAGES as error:
            raise NightdeskError(f"The export is not complete. {cause_of(error)}") from None
    print(f"Exported {sealer.count:,} entries. Seal: {sealer.seal}", file=sys.stderr)


@audit.command(name="import")
async def import_log(
    file: Path, /, *, resume: bool = False, with_faults: bool = False, data: DataOption = None
) -> None:
    """Verify an export, then restore it into an empty log.

    Args:
        file: The export.
        resume: Go on with a log that holds the start of this export and nothing else.
        with_faults: Accept faults that the log had when it was exported. Never a damaged file.
    """
    source, findings = Exported(file), verify_export(file)
    if findings.damaged or (findings.faults and not with_faults):
        way = "" if findings.damaged else " The file is intact: --with-faults restores it as it is."
        raise NightdeskError(f"Nothing was imported.{way}\n{_faults(findings)}")
    console = Console(stderr=True)
    with occupy(settings_for(data), bulk=True) as settings:
        async with connect(settings) as room, projector_for(room) as projector:
            with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
                task = bar.add_task("Importing", total=findings.entries)
                count = await restore(room, source, resume, lambda n: bar.advance(task, n))
            await projector.round()
    print(f"Imported {count:,} of {findings.entries:,} entries. Seal: {findings.seal}")


@audit.command
async def rebuild(*, data: DataOption = None) -> None:
    """Replace the read models and snapshots from the log, with no gap for readers."""
    async with newsroom_at(existing(data)) as room, projector_for(room) as projector:
        await projector.rebuild()
        await room.forget_snapshots()
        print(f"Rebuilt the read models from {await room.log.head():,} entries.")


async def _require_entries(room: Newsroom) -> None:
    """A mistyped --data must not pass for a good backup, or a clean audit."""
    if not await room.log.last():
        raise NightdeskError(f"The log in {room.settings.data or 'NATS'} is empty. Check --data.")


def _faults(findings: Findings) -> str:
    more = findings.fault_count - len(findings.faults)
    return "\n".join([*map(one_line, findings.faults), *[f"And {more:,} more."] * bool(more)])
