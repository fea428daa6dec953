import asyncio

import pytest

from nightdesk.premises import occupy
from services.gateway import feeds
from services.gateway.feed import served_posts
from services.gateway.projector import Projector
from shared.newsroom import connect
from shared.settings import Settings
from tests.gateway.given import PERSONA, add, agent_with, feed, garble, ids, published, spiked


@pytest.fixture
def needs_redis(monkeypatch):
    """As if every agent's history were too long to read from the log in a request."""
    monkeypatch.setattr(feeds, "MOST_BEHIND", 0)


async def test_a_post_is_five_fields_and_the_newest_comes_first(room, projector, client):
    agent = await agent_with(room, published("one"), published("two"))
    await projector.round()
    reply = await feed(client, agent)
    assert ids(reply) == ["two", "one"]
    assert reply.json() == {"posts": await served_posts(room, agent)}
    assert reply.json()["posts"][1] == {
        "id": "one",
        "createdAt": "2026-03-02T09:00:00.000Z",
        "text": published("one").text,
        "rationale": "It stood alone.",
        "sources": ["https://harbour.example/one"],
    }


async def test_the_feed_exists_on_every_replica_straight_after_init(client, replica):
    made = await client.post("/api/agent/init", json={"persona": dict(PERSONA)})
    assert (await feed(await replica(), made.json()["agentId"])).content == b'{"posts":[]}'


async def test_a_wipe_gives_503_and_then_the_same_bytes(
    room, projector, replica, redis, needs_redis
):
    agent = await agent_with(room, published("one"), spiked("x"), published("two"))
    await projector.round()
    warm = await replica()
    before = (await feed(warm, agent)).content
    await redis.flushall()
    await redis.script_flush()
    await redis.client_kill_filter(skipme=True)
    cold = await replica()
    refused = await feed(cold, agent)
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
    assert (await cold.get(f"/api/internal/agent/{agent}")).status_code == 503
    assert (await feed(warm, agent)).content == before
    await projector.round()
    assert (await feed(cold, agent)).content == before


async def test_the_log_makes_up_what_a_stalled_projector_or_dead_redis_lacks(
    room, projector, replica, dead_redis
):
    agent = await agent_with(room, published("one"))
    await projector.round()
    await add(room, agent, spiked("x"), published("two"))
    stalled = await feed(await replica(), agent)
    without = await feed(await replica(redis_url=dead_redis), agent)
    await projector.round()
    assert ids(stalled) == ["two", "one"]
    assert stalled.content == without.content == (await feed(await replica(), agent)).content


async def test_an_old_snapshot_never_shortens_a_feed(room, projector, replica, redis, needs_redis):
    agent = await agent_with(room, published("one"))
    await projector.round()
    snapshot = {key: await redis.dump(key) for key in await redis.keys()}
    await add(room, agent, published("two"))
    await projector.round()
    await redis.flushall()
    for key, value in snapshot.items():
        await redis.restore(key, 0, value)
    client = await replica()
    assert (await feed(client, agent)).status_code == 503
    await projector.round()
    assert ids(await feed(client, agent)) == ["two", "one"]


async def test_an_evicted_list_never_shortens_a_feed(room, projector, client, redis, needs_redis):
    agent = await agent_with(room, published("one"))
    await projector.round()
    await redis.delete(*await redis.keys("*posts:*"))
    assert (await feed(client, agent)).status_code == 503
    assert (await client.get(f"/api/internal/agent/{agent}")).status_code == 503


async def test_another_logs_posts_are_never_served(room, projector, client, tmp_path):
    agent = await agent_with(room, published("ours"))
    with occupy(Settings(data=tmp_path)) as other:
        async with connect(other.model_copy(update={"redis_url": room.settings.redis_url})) as far:
            await far.create_agent(PERSONA, "test", agent)
            await add(far, agent, published("theirs"))
            stranger = await agent_with(far)
            theirs = Projector(far)
            await theirs.round()
            await theirs.stop()
    assert ids(await feed(client, agent)) == ["ours"]
    assert (await feed(client, stranger)).status_code == 404
    assert (await client.get(f"/api/internal/agent/{agent}")).status_code == 503
    await projector.round()
    assert [post["id"] for post in await served_posts(room, agent)] == ["ours"]
    assert await served_posts(room, stranger) == []


async def test_once_one_replica_has_served_a_post_every_replica_does(room, replica, monkeypatch):
    monkeypatch.setattr(feeds, "TRUSTED_SECONDS", 0.2)
    agent, behind, ahead = await agent_with(room), await replica(), await replica()
    assert ids(await feed(behind, agent)) == []
    await add(room, agent, published("one"))
    assert ids(await feed(ahead, agent)) == ["one"]
    assert ids(await feed(behind, agent)) == ["one"]


async def test_a_crowd_shares_one_look_at_the_log(room, client, monkeypatch):
    monkeypatch.setattr(feeds, "TRUSTED_SECONDS", 60)
    agent = await agent_with(room)
    looks, last = [], room.log.last
    monkeypatch.setattr(room.log, "last", lambda subject: looks.append(subject) or last(subject))
    replies = await asyncio.gather(*(feed(client, agent) for _ in range(30)))
    assert ({reply.status_code for reply in replies}, len(looks)) == ({200}, 1)


async def test_the_cache_is_bounded(room, client, monkeypatch):
    monkeypatch.setattr(feeds, "CACHE_BYTES", 3000)
    for number in range(5):
        agent = await agent_with(room, published(f"p{number}"))
        assert ids(await feed(client, agent)) == [f"p{number}"]
    assert len(client._transport.app.state.feeds._cache) == 2


async def test_without_the_log_there_is_no_404(room, client):
    agent = await agent_with(room)
    await room.nats.close()
    assert (await feed(client, agent)).json()["error"] == "unavailable"
    assert (await client.get("/api/health")).json()["db"] == "down"


async def test_an_unreadable_message_is_shown_and_blocks_nobody(room, projector, client):
    hurt = await agent_with(room, published("one"))
    position = await garble(room, hurt)
    well = await agent_with(room, published("two"))
    await projector.round()
    assert (ids(await feed(client, hurt)), ids(await feed(client, well))) == (["one"], ["two"])
    shown = (await client.get("/api/health")).json()["unreadable"]
    assert (shown["count"], shown["messages"][0]["position"]) == (1, position)
    assert (await client.get(f"/newsroom/{hurt}")).status_code == 200


async def test_a_later_versions_event_does_not_hide_the_post_beside_it(room, projector, client):
    agent = await agent_with(room)
    events = f'{{"type":"Invented"}},{published("one").model_dump_json()}'
    await garble(
        room, agent, f'{{"seq":2,"at":"2026-03-02T09:00:00Z","events":[{events}]}}'.encode()
    )
    await projector.round()
    assert ids(await feed(client, agent)) == ["one"]
    assert "Invented" in (await client.get("/api/health")).text


async def test_a_reader_who_has_the_feed_is_not_sent_it_again(room, client):
    agent = await agent_with(room, *(published(f"post-{n}") for n in range(12)))
    first = await feed(client, agent)
    assert first.headers["content-encoding"] == "gzip"
    client.headers["if-none-match"] = first.headers["etag"]
    assert (await feed(client, agent)).status_code == 304
    await add(room, agent, published("new"))
    await feeds.outlast_looks()
    assert ids(await feed(client, agent))[0] == "new"


@pytest.mark.parametrize(
    "asked", [{"accept-encoding": "gzip"}, {"accept-encoding": "identity"}, {"if-none-match": "*"}]
)
async def test_a_feed_in_hand_is_served_as_its_route_serves_it(room, client, monkeypatch, asked):
    agent_id = await agent_with(room, *(published(f"p{n}") for n in range(20)))
    path = f"/api/agent/feed?agentId={agent_id}"
    routed = await client.get(path, headers=asked)
    monkeypatch.setattr(feeds, "TRUSTED_SECONDS", 60)
    monkeypatch.delattr(feeds.Feeds, "reply")
    express = await client.get(path, headers=asked)
    assert (express.status_code, express.content) == (routed.status_code, routed.content)
    assert express.headers == routed.headers
    assert (await client.get(f"/api/agent/feed?agent={agent_id}")).status_code == 400
    assert (await client.post(path)).status_code == 405
