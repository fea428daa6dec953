"""Any order of grants, calls, faults and times, for three agents on two replicas."""

import asyncio
import re
from collections import Counter
from contextlib import AsyncExitStack
from datetime import timedelta

from hypothesis import example, given
from hypothesis import strategies as st

from shared.events.lifecycle import AgentDeleted, CharterAmended
from shared.events.models import ModelsDisabled, ModelsEnabled
from shared.models.asking import Piece
from shared.models.router import Models
from shared.newsroom import connect
from tests.gateway.given import CHARTER, agent_with
from tests.log.seeded import seeded
from tests.models.asks import YES, ask
from tests.standins.groq import FAST, QUALITY
from tests.standins.server import Refused

TIERS = {FAST: "fast", QUALITY: "quality"}
CAP, CALLS_A_CYCLE = 5000, 8
DAY, CYCLE = timedelta(hours=24), timedelta(minutes=15)
AGENT = st.integers(0, 2)
ASKS = st.tuples(st.just("ask"), st.lists(AGENT, min_size=1, max_size=4), st.sampled_from([1, 900]))
MOVES = st.one_of(
    ASKS,
    ASKS,
    st.tuples(st.just("wait"), st.sampled_from([1, 14, 61, 1439, 1441])),
    st.tuples(
        st.just("enable"),
        st.sampled_from([("fast",), ("quality",), ("fast", "quality")]),
        st.sampled_from([3000, 9000, 400_000]),
        st.sampled_from([None, 1]),
    ),
    st.tuples(st.sampled_from(["disable", "fail", "garble"])),
    st.tuples(st.sampled_from(["forgo", "delete"]), st.integers(1, 2)),
)
OPENING = ("enable", ("fast", "quality"), 400_000, None)


class World:
    """It keeps its own account of who may be called, and asks the product nothing about that."""

    def __init__(self, rooms, agents, groq):
        self.room, self.agents, self.groq = rooms[0], agents, groq
        self.replicas = [Models(room) for room in rooms]
        self.grant, self.barred, self.asked = None, set(), Counter()

    async def enable(self, tiers, daily_tokens, hours):
        expires = hours and self.room.clock.now() + timedelta(hours=hours)
        terms = {"tiers": tiers, "daily_tokens": daily_tokens, "expires": expires}
        self.grant = ModelsEnabled(provider="groq", by="test", why="", **terms)
        await self.room.operator.append("test", self.grant)

    async def disable(self):
        self.grant = None
        await self.room.operator.append("test", ModelsDisabled(provider="groq", by="test", why=""))

    async def wait(self, minutes):
        self.room.clock.moment += timedelta(minutes=minutes)

    async def fail(self):
        self.groq.script.append(Refused(500, "It fell over."))

    async def garble(self):
        self.groq.script.append("Not JSON.")

    async def forgo(self, agent):
        charter = CHARTER.charter.model_copy(update={"without": ("models",)})
        await self._bar(agent, CharterAmended(charter=charter, by="test"))

    async def delete(self, agent):
        await self._bar(agent, AgentDeleted())

    async def _bar(self, agent, event):
        self.barred.add(self.agents[agent])
        await self.room.agent(self.agents[agent]).append("test", event)

    async def ask(self, agents, words):
        """All at once, on alternate replicas."""
        pieces, before = (Piece("report", "word " * words, required=True),), len(self.groq.requests)
        asks = (
            ask(agent=one, task=f"For {one}.", pieces=pieces, context_tokens=2000)
            for one in (self.agents[n] for n in agents)
        )
        await asyncio.gather(*(self.replicas[n % 2].ask(one) for n, one in enumerate(asks)))
        for request in self.groq.requests[before:]:
            (agent,) = re.findall(r"For ([\w-]{36})\.", str(request))
            self.asked[agent] += 1
            assert self.grant
            assert TIERS[request["model"]] in self.grant.tiers
            assert not self.grant.expires or self.room.clock.now() < self.grant.expires
            assert agent not in self.barred


def reservations(records):
    """How many each agent made, having checked each against what was spent before it."""
    spent, made, granted = {}, Counter(), 0
    for entry in (record.entry() for record in records):
        for event in entry.events:
            if event.type == "ModelsEnabled":
                granted = event.daily_tokens
            if event.type == "ModelCalled":
                assert spent[event.call][1].agent == event.agent
            if event.type in ("BudgetReserved", "ModelCalled"):
                spent[event.call] = entry.at, event
            if event.type == "BudgetReserved":
                made[event.agent] += 1
                today = [(at, call) for at, call in spent.values() if entry.at - at < DAY]
                own = [(at, call) for at, call in today if call.agent == event.agent]
                assert sum(call.tokens for _, call in today) <= granted
                assert sum(call.tokens for _, call in own) <= CAP
                assert sum(entry.at - at < CYCLE for at, _ in own) <= CALLS_A_CYCLE
    return made


async def play(settings, clock, groq, moves):
    async with AsyncExitStack() as stack:
        rooms = [await stack.enter_async_context(connect(settings, clock)) for _ in range(2)]
        clock.moment += timedelta(days=8)  # past all that the last game left in the budget
        groq.script.clear()
        began = await rooms[0].log.head()
        world = World(rooms, [await agent_with(rooms[0], CHARTER) for _ in range(3)], groq)
        for move, *given_with in (OPENING, *moves):
            await getattr(world, move)(*given_with)
        records = [record async for batch in rooms[0].log.replay(began) for record in batch]
        assert reservations(records) == world.asked


def test_no_call_escapes_its_grant_or_its_budget(settings, clock, groq, monkeypatch):
    monkeypatch.setenv("NIGHTDESK_AGENT_DAILY_TOKENS", str(CAP))
    groq.write = lambda _prompt: YES

    @seeded(10)
    @given(st.lists(MOVES, min_size=12, max_size=24))
    @example([("ask", [0] * 4, 1), ("wait", 1)] * 3)
    @example([("ask", [0] * 4, 900), ("wait", 14)] * 2)
    def holds(moves):
        asyncio.run(asyncio.wait_for(play(settings, clock, groq, moves), 30))

    holds()
    assert len(groq.requests) >= 30
