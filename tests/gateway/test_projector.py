import asyncio

from services.gateway import feeds
from services.gateway import projector as projecting
from services.gateway.feed import served_posts
from services.gateway.projector import Projector
from shared.events.models import ModelCalled
from tests.gateway.given import agent_with, cycle, feed, ids, published, spiked


async def test_racing_projectors_project_each_post_once(room, redis):
    agent = await agent_with(room, *(published(f"p{n}") for n in range(30)))
    rivals = [Projector(room) for _ in range(4)]
    await asyncio.gather(*(rival.round() for rival in rivals))
    await asyncio.gather(*(rival.stop() for rival in rivals))
    served = [post["id"] for post in await served_posts(room, agent)]
    assert served == [f"p{n}" for n in reversed(range(30))]
    assert len(await redis.keys("*checkpoint")) == 1


async def test_a_wipe_is_mended_with_no_new_entry(room, projector, redis, monkeypatch):
    monkeypatch.setattr(projecting, "WATCH_SECONDS", 0.01)
    agent = await agent_with(room, published("one"))
    await projector.round()
    await redis.flushall()
    await projector.start()
    async with asyncio.timeout(5):
        while not (posts := await served_posts(room, agent)):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert [post["id"] for post in posts] == ["one"]


async def test_a_rebuild_leaves_readers_no_gap(room, projector, client, redis, monkeypatch):
    monkeypatch.setattr(feeds, "MOST_BEHIND", 0)
    agent = await agent_with(room, *(published(f"p{n}") for n in range(20)))
    await projector.round()
    old = set(await redis.keys())
    rebuild, seen = asyncio.create_task(projector.rebuild()), set()
    while not rebuild.done():
        seen.add(len((await client.get(f"/api/internal/agent/{agent}")).json()["dispatches"]))
    await rebuild
    new = set(await redis.keys())
    assert (seen, len(new), len(old & new)) == ({20}, len(old), 1)
    assert len(ids(await feed(client, agent))) == 20


async def test_the_spike_is_trimmed_and_its_count_is_not(room, projector, client, redis):
    agent = await agent_with(room)
    for entry in range(3):
        await room.agent(agent).append("test", *(spiked(f"{entry}-{n}") for n in range(3000)))
    await projector.round()
    record = (await client.get(f"/api/internal/agent/{agent}")).json()
    assert (record["stats"]["spiked"], len(record["spikes"])) == (9000, 60)
    assert record["spikes"][0]["title"] == "2-2999"
    assert await redis.llen(*await redis.keys("*spikes:*")) == 2000


async def test_the_funnel_is_counted_by_day(room, projector, redis):
    agent = await agent_with(room, cycle(screened=40, found=2), spiked("x"), published("one"))
    call = ModelCalled(
        call="c", agent=agent, purpose="judge", model="m", tokens=70, latency_ms=1, outcome="ok"
    )
    await room.journal("log.budget.m", type(room.operator.state)).append("test", call)
    await projector.round()
    funnel = await redis.hgetall(*await redis.keys("*funnel:*"))
    wanted = {"screened": 40, "found": 2, "judged": 1, "spiked": 1, "filed": 1}
    assert {key.decode(): int(n) for key, n in funnel.items()} == {
        f"2026-03-02 {stage}": n for stage, n in (wanted | {"calls": 1, "tokens": 70}).items()
    }
