"""Polls every feed on each gateway in turn, as an evaluator behind a load balancer would."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, product

import httpx

from benchmarks.faults.checker import Reader


class Client:
    def __init__(self, http: httpx.AsyncClient, gateways: Sequence[str], agents: Sequence[str]):
        self._http, self._gateways = http, gateways
        self.readers = {agent: Reader() for agent in agents}
        self.answers: Counter[str] = Counter()
        self.violations: list[str] = []

    async def keep_polling(self) -> None:
        async def poll(agent: str) -> None:
            for gateway in cycle(self._gateways):
                await self.ask(agent, gateway)
                await asyncio.sleep(0.2)

        await asyncio.gather(*map(poll, self.readers))

    async def ask_all(self) -> bool:
        pairs = product(self.readers, self._gateways)
        return all([await self.ask(agent, gateway) for agent, gateway in pairs])

    async def ask(self, agent: str, gateway: str) -> bool:
        try:
            reply = await self._http.get(f"{gateway}/api/agent/feed", params={"agentId": agent})
        except httpx.TransportError:
            self.answers["none"] += 1
            return False
        self.answers[str(reply.status_code)] += 1
        posts = reply.json()["posts"] if reply.status_code == 200 else []
        self.violations += (
            f"{agent}: {v}" for v in self.readers[agent].saw(reply.status_code, posts)
        )
        return reply.status_code == 200
