"""The one way that a request makes an agent."""

import asyncio
import ipaddress
import time
import uuid
from contextlib import suppress

from pydantic import ValidationError
from redis.exceptions import RedisError

from services.gateway.admissions import Admission, Admissions, objection
from services.gateway.bearer import Connection, bears_token, unauthorized
from services.gateway.refusals import Refusal
from services.gateway.store import Store
from shared.charter import Persona
from shared.entry import digest
from shared.errors import causes
from shared.newsroom import Newsroom

NOTICE = "admissions"
Verdicts = dict[str, Refusal | None]


def persona_of(name: object, domain: object) -> Persona:
    try:
        return Persona.model_validate({"name": name, "domain": domain})
    except ValidationError as error:
        raise Refusal(400, "invalid_persona", causes(error)) from None


async def admit(request: Connection, persona: Persona, token: str | None = None) -> str:
    """The new agent's id; or a 401 or a 429. The operator is never limited."""
    room: Newsroom = request.app.state.room
    agent_id = str(uuid.uuid4())
    if not bears_token(request, token):
        if room.settings.init == "token":
            raise unauthorized()
        caller = _caller(request, room.settings.proxies)
        await request.app.state.door.ask(Admission(time.time(), caller, agent_id))
    return await room.create_agent(persona, "init", agent_id)


def _caller(request: Connection, proxies: int) -> str:
    """Only what our own proxies appended can be believed. An IPv6 host owns its whole /64."""
    forwarded = ",".join(request.headers.getall("x-forwarded-for", [])).split(",")
    peer = request.client.host if request.client else ""
    named = forwarded[-proxies].strip() if 0 < proxies <= len(forwarded) else peer
    try:
        address = ipaddress.ip_address(named)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        address = address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64)
    return digest(address.packed)[:12]


class Door:
    """Those who arrive together are judged together, so a crowd costs one write."""

    def __init__(self, room: Newsroom, store: Store) -> None:
        self._room, self._store = room, store
        self._turn = asyncio.Lock()
        self._crowd: list[Admission] = []
        self._hearing: asyncio.Task[Verdicts] | None = None

    async def ask(self, admission: Admission) -> None:
        self._crowd.append(admission)
        self._hearing = self._hearing or asyncio.create_task(self._hear())
        if refusal := (await asyncio.shield(self._hearing))[admission.agent]:
            raise refusal

    async def _hear(self) -> Verdicts:
        async with self._turn:
            crowd, self._crowd, self._hearing = self._crowd, [], None
            verdicts: Verdicts = {}

            async def judge(book: Admissions) -> Admissions:
                agents = await self._agents(book, len(crowd))
                for asked in crowd:
                    verdicts[asked.agent] = objection(book, asked, agents, self._room.settings)
                    if not verdicts[asked.agent]:
                        book = book.with_one_more(asked)
                        agents.add(asked.agent)
                return book

            await self._room.notices.amend(NOTICE, Admissions, judge)
            return verdicts

    async def _agents(self, book: Admissions, wanted: int) -> set[str]:
        """The log counts them. Redis only gives places back, so losing it lets no more in."""
        agents = {*await self._room.agent_ids(), *book.on_their_way(time.time())}
        if len(agents) + wanted > self._room.settings.most_agents:
            ids = list(agents)
            with suppress(RedisError):
                gone = await self._store.read(*(("HGET", f"agent:{one}", "deleted") for one in ids))
                agents -= {one for one, deleted in zip(ids, gone, strict=True) if deleted}
        return agents
