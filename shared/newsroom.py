"""Connects to NATS and hands every service the same log, clock and stores."""

import asyncio
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import nats.errors
import structlog
from nats.aio.client import Client
from nats.js import JetStreamContext, api
from nats.js.errors import APIError, BucketNotFoundError, NotFoundError
from nats.js.kv import KeyValue

from shared import clippings, log
from shared.charter import Persona
from shared.clippings import Clippings
from shared.clock import ArchiveClock, Clock, WallClock
from shared.entry import AGENT_PREFIX, OPERATOR_SUBJECT
from shared.errors import NightdeskError
from shared.events.lifecycle import AgentCreated
from shared.events.operator import LogOpened, Origin
from shared.journal import Journal, S
from shared.log import Log
from shared.noticeboard import Noticeboard
from shared.settings import Settings
from shared.state.agent import Agent
from shared.state.operator import Operator

OLDEST_NATS = (2, 10, 23)
CONNECT_SECONDS = 10
SNAPSHOTS = "nightdesk_snapshots"
_TOO_FEW_NODES = (10005, 10074)
logger = structlog.get_logger()


@dataclass
class Newsroom:
    settings: Settings
    clock: Clock
    nats: Client
    log: Log
    clippings: Clippings
    notices: Noticeboard
    snapshots: KeyValue
    most_journals: int | None = None
    """For a process that looks at agents only now and then. Services keep every agent's."""
    _journals: dict[tuple[str, type], Journal[Any]] = field(default_factory=dict)

    def journal(self, subject: str, kind: type[S]) -> Journal[S]:
        """One fold for each subject, shared by the services in this process."""
        journal = self._journals.pop((subject, kind), None)
        journal = journal or Journal(self.log, self.snapshots, self.clock, subject, kind)
        self._journals[subject, kind] = journal
        if self.most_journals and len(self._journals) > self.most_journals:
            del self._journals[next(iter(self._journals))]
        return journal

    @property
    def operator(self) -> Journal[Operator]:
        return self.journal(OPERATOR_SUBJECT, Operator)

    def agent(self, agent_id: str) -> Journal[Agent]:
        """For an id from the log. One from outside goes through `find_agent`."""
        return self.journal(AGENT_PREFIX + agent_id, Agent)

    async def find_agent(self, agent_id: str) -> Journal[Agent] | None:
        """None for an unknown or deleted agent. A stranger's text never becomes a subject."""
        if not is_agent_id(agent_id) or not await self.log.last(AGENT_PREFIX + agent_id):
            return None
        journal = self.agent(agent_id)
        return journal if (await journal.read()).exists else None

    async def agent_ids(self) -> list[str]:
        """Of every agent ever created, deleted ones too."""
        return [s.removeprefix(AGENT_PREFIX) for s in await self.log.subjects(AGENT_PREFIX)]

    async def create_agent(self, persona: Persona, cause: str, agent_id: str | None = None) -> str:
        agent_id = agent_id or str(uuid.uuid4())
        created = [AgentCreated(persona=persona)]
        await self.agent(agent_id).decide(cause, lambda agent, _: [] if agent.persona else created)
        return agent_id

    async def forget_snapshots(self) -> None:
        # Not key by key: nats-py's listing can end before the keys have arrived.
        await self.nats.jetstream().purge_stream(f"KV_{SNAPSHOTS}")

    async def require_origin(self, origin: Origin) -> None:
        """Marks a new log as live or made from an archive, and refuses to mix the two."""
        opened = [LogOpened(origin=origin)]
        await self.operator.decide("start", lambda state, _: [] if state.origin else opened)
        if self.operator.state.origin != origin:
            raise NightdeskError(
                "This log holds a live wire, and an archive must not enter it. Use another --data."
                if origin == "archive"
                else "This log was made from an archive. Give --archive, or use another --data."
            )


def is_agent_id(text: str) -> bool:
    try:
        return str(uuid.UUID(text)) == text
    except ValueError:
        return False


def heed_cancellation() -> None:
    """nats-py can swallow a cancellation, so a loop that calls it must look for itself."""
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError


def nats_servers(settings: Settings) -> list[str]:
    if not settings.nats_url:
        raise NightdeskError("NIGHTDESK_NATS_URL is not set.")
    return settings.nats_url.split(",")


async def bucket(
    jetstream: JetStreamContext, name: str, replicas: int, ttl: float | None = None
) -> KeyValue:
    try:
        return await jetstream.key_value(name)
    except BucketNotFoundError:
        config = api.KeyValueConfig(bucket=name, replicas=replicas, ttl=ttl)
        return await jetstream.create_key_value(config)


@asynccontextmanager
async def connect(settings: Settings, clock: Clock | None = None) -> AsyncIterator[Newsroom]:
    client = await _dial(nats_servers(settings))
    try:
        jetstream, replicas = client.jetstream(), settings.stream_replicas
        for config in (log.stream_config(replicas), clippings.stream_config(replicas)):
            await _declare(jetstream, config)
        snapshots = await bucket(jetstream, SNAPSHOTS, replicas)
        the_log = Log(jetstream)
        yield Newsroom(
            settings=settings,
            clock=clock or settings.clock or await _clock_of(the_log, snapshots),
            nats=client,
            log=the_log,
            clippings=Clippings(jetstream),
            notices=Noticeboard(await bucket(jetstream, "nightdesk_notices", replicas)),
            snapshots=snapshots,
        )
    finally:
        with suppress(nats.errors.Error, OSError):
            await client.close()


async def _declare(jetstream: JetStreamContext, config: api.StreamConfig) -> None:
    with suppress(NotFoundError):
        await jetstream.stream_info(config.name or "")
        return
    try:
        await jetstream.add_stream(config)
    except APIError as error:
        if error.err_code not in _TOO_FEW_NODES:
            raise
        raise NightdeskError(
            f"NATS has too few nodes for NIGHTDESK_STREAM_REPLICAS={config.num_replicas}: "
            f"{error.description}. If that many are running, a new cluster has left one out. "
            "Restart them in turn."
        ) from None


async def _clock_of(the_log: Log, snapshots: KeyValue) -> Clock:
    """A log made from an archive keeps the archive's time, resuming where it stopped."""
    operator = await Journal(the_log, snapshots, WallClock(), OPERATOR_SUBJECT, Operator).read()
    if operator.origin == "archive" and (stopped := await the_log.stopped_at()):
        return ArchiveClock(start=stopped)
    return WallClock()


async def _dial(servers: list[str]) -> Client:
    faults: list[Exception] = []

    async def note(fault: Exception) -> None:
        faults[:] = [fault]
        logger.debug("nats fault", cause=repr(fault))

    client = Client()
    try:
        # Reconnecting must never give up, or subscribers freeze; the first connection must.
        async with asyncio.timeout(CONNECT_SECONDS):
            await client.connect(
                servers, max_reconnect_attempts=-1, reconnect_time_wait=1, error_cb=note
            )
    except (TimeoutError, nats.errors.Error, ValueError) as error:
        hosts = ", ".join(urlsplit(url).netloc.rpartition("@")[2] for url in servers)
        cause = faults[0] if faults else error
        raise NightdeskError(f"Cannot reach NATS at {hosts}: {cause}") from None
    version = client.connected_server_version
    if (version.major, version.minor, version.patch) < OLDEST_NATS:
        await client.close()
        raise NightdeskError(
            f"NATS {version.major}.{version.minor}.{version.patch} can lose acknowledged writes. "
            "Use 2.10.23 or later, with `sync_interval: always`."
        )
    return client
