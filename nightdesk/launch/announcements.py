"""What `up` tells the person who started it. Links go to standard output, the rest to error."""

import shlex
import sys
from datetime import datetime

import structlog
from nats.aio.msg import Msg

from nightdesk.launch.front_door import address
from shared.entry import AGENT_PREFIX, Entry
from shared.events.discovery import CycleLogged
from shared.events.lifecycle import CycleRequested
from shared.models.checkup import check_models
from shared.models.hints import unused_keys
from shared.newsroom import Newsroom
from shared.runtime.faults import OUTAGES

logger = structlog.get_logger()


async def warn_of_models(room: Newsroom) -> None:
    """At start, so that a wrong key or a retired model shows before the first desk."""
    try:
        checkups = await check_models(room)
    except OUTAGES:
        return
    for one in checkups:
        if not one.ok:
            logger.warning("model unusable", model=f"{one.provider}/{one.model}", cause=one.detail)


class Announcer:
    def __init__(self, room: Newsroom) -> None:
        self._room = room
        self._offered_demo = False

    async def ready(self, agent_id: str | None, archive_ends: datetime | None) -> None:
        settings, now = self._room.settings, self._room.clock.now()
        if settings.data:
            self._say(
                f"Other commands reach this wire with --data {shlex.quote(str(settings.data))}"
            )
        if archive_ends:
            ends = "ended" if archive_ends < now else "runs until"
            self._say(f"The clock reads {now:%F %R} UTC. The archive {ends} {archive_ends:%F %R}.")
        for line in unused_keys(await self._room.operator.read(), settings.data):
            self._say(line)
        base = address(settings)
        lines = [f"Nightdesk is up at {base}"]
        if agent_id:
            lines += [
                f"  Wire      {base}/wire/{agent_id}",
                f"  Newsroom  {base}/newsroom/{agent_id}",
                f"  Feed      {base}/api/agent/feed?agentId={agent_id}",
            ]
        print("\n".join(lines), flush=True)

    async def watch_sources(self, agent_id: str | None) -> None:
        await self._room.nats.subscribe(f"{AGENT_PREFIX}*", cb=self._heard)
        if agent_id:
            # A cycle that ends as the last did is logged only if it was asked for.
            journal = self._room.agent(agent_id)
            last = (await journal.read()).last_cycle
            if last and last.outcome == "no_sources":
                await journal.append("up", CycleRequested(trigger="clock"))

    async def _heard(self, message: Msg) -> None:
        if self._offered_demo or b'"no_sources"' not in message.data:
            return
        for event in Entry.model_validate_json(message.data).events:
            if isinstance(event, CycleLogged) and event.outcome == "no_sources":
                self._offered_demo = True
                self._say(
                    "No source is reachable, so there is nothing to file. Nightdesk keeps trying. "
                    "To see a wire at work without a network, stop this and run `make demo`."
                )

    def _say(self, line: str) -> None:
        if self._room.settings.log_format == "json":
            logger.info(line)
        else:
            print(line, file=sys.stderr, flush=True)
