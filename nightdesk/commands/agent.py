"""`nightdesk agent`: create, pause and delete agents, and amend their charters."""

import json
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from nightdesk.charter_file import read_charter
from nightdesk.opening import persona_of
from nightdesk.premises import DataOption, existing, newsroom_at
from nightdesk.signature import Note, user
from nightdesk.terminal import one_line
from services.gateway import roster
from services.gateway.charter_yaml import as_yaml
from services.gateway.dossier import camel_keys
from shared.errors import NightdeskError

agent = App(name="agent", help="Create, list, pause, resume or delete agents; amend a charter.")
agent.command(
    "nightdesk.commands.recall:recall",
    name="recall",
    help="Show what an agent remembers of something.",
)
Who = Annotated[str, Parameter(name="AGENT", help="Its id, the start of it, its name or domain.")]


@agent.command
async def create(*, name: str, domain: str, data: DataOption = None) -> None:
    """Create an agent, and print its id.

    Args:
        name: Its byline.
        domain: What it covers, such as "AI Security".
    """
    if persona := persona_of(name, domain):
        async with newsroom_at(data) as room:
            print(await room.create_agent(persona, "operator"))


@agent.command(name="list")
async def list_agents(
    *,
    as_json: Annotated[bool, Parameter(name="--json")] = False,
    data: DataOption = None,
) -> None:
    """List the agents, oldest first.

    Args:
        as_json: Print what GET /api/internal/agents returns.
    """
    async with newsroom_at(existing(data)) as room:
        found = await roster.listings(room)
    if as_json:
        print(json.dumps({"agents": [camel_keys(one.model_dump()) for one in found]}))
        return
    for one in found:
        who = one_line(f"{one.persona.name}, on {one.persona.domain}")
        print(f"{one.agent_id}  {one.status:6}  {one.posts:4} filed  {who}")
    if not found:
        print("There is no agent yet.", file=sys.stderr)


@agent.command
async def pause(who: Who, /, *, data: DataOption = None) -> None:
    """Stop an agent's work. Its feed stays up."""
    await _set_paused(who, True, data)


@agent.command
async def resume(who: Who, /, *, data: DataOption = None) -> None:
    """Put a paused agent back to work."""
    await _set_paused(who, False, data)


@agent.command
async def delete(agent_id: str, /, *, data: DataOption = None) -> None:
    """Take an agent and its feed down for good. The log keeps its history.

    Args:
        agent_id: The whole id, since this cannot be undone.
    """
    async with newsroom_at(existing(data)) as room:
        if (meant := await roster.named(room, agent_id)) != agent_id.strip().lower():
            raise NightdeskError(f"Deleting cannot be undone, so give the whole id: {meant}")
        await roster.remove(room, meant)
    print(f"Deleted {meant}.")


@agent.command
async def charter(who: Who, /, *, data: DataOption = None) -> None:
    """Print an agent's charter as YAML, to edit and give to `amend`."""
    async with newsroom_at(existing(data)) as room:
        found = await roster.charter_of(room, await roster.named(room, who))
    # UTF-8 whatever the locale, or a letter that it lacks would come back as a question mark.
    sys.stdout.buffer.write(as_yaml(found).encode())


@agent.command
async def amend(
    who: Who,
    file: Annotated[Path, Parameter(allow_leading_hyphen=True)],
    /,
    *,
    by: Note = "",
    data: DataOption = None,
) -> None:
    """Replace an agent's charter.

    Args:
        file: The whole charter as YAML, or - for standard input.
        by: Who amends it. Default: your user name.
    """
    wanted = read_charter(file)
    async with newsroom_at(existing(data)) as room:
        changed = await roster.amend(room, await roster.named(room, who), wanted, by or user())
    print(f"Amended: {', '.join(changed)}." if changed else "The charter already says that.")


async def _set_paused(who: str, paused: bool, data: Path | None) -> None:
    async with newsroom_at(existing(data)) as room:
        agent_id = await roster.named(room, who)
        changed = await roster.set_paused(room, agent_id, paused)
    print(
        f"{agent_id} {'is now' if changed else 'was already'} {'paused' if paused else 'active'}."
    )
