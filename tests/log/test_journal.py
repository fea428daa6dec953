import asyncio
import json

import pytest
from nats.js.errors import APIError, ServiceUnavailableError

from shared import journal as journals
from shared import log
from shared.charter import Persona
from shared.entry import digest
from shared.errors import NightdeskError
from shared.events.lifecycle import AgentPaused, CycleRequested
from shared.log import STREAM
from shared.newsroom import connect

PERSONA = Persona(name="Harbour Light", domain="Shipping")
TICK = CycleRequested(trigger="manual")


async def records(room, agent):
    subject = room.agent(agent).subject
    return [record async for batch in room.log.replay(subject=subject) for record in batch]


async def test_each_entry_carries_the_next_number_and_the_last_ones_hash(room):
    agent = await room.create_agent(PERSONA, "test")
    for _ in range(30):
        await room.agent(agent).append("test", TICK)
    stored = await records(room, agent)
    entries = [json.loads(record.raw) for record in stored]
    assert [entry["seq"] for entry in entries] == list(range(1, 32))
    assert [entry["prev"] for entry in entries] == ["", *(digest(r.raw) for r in stored[:-1])]


async def test_of_racing_replicas_one_wins_and_the_others_decide_again(room, settings, clock):
    agent = await room.create_agent(PERSONA, "test")

    async def replica():
        async with connect(settings, clock) as other:
            return await other.agent(agent).decide(
                "test", lambda state, _: [] if state.paused else [AgentPaused()]
            )

    outcomes = await asyncio.gather(*(replica() for _ in range(8)))
    assert sum(outcome is not None for outcome in outcomes) == 1
    assert len(await records(room, agent)) == 2


async def test_an_append_sent_twice_is_stored_once(room):
    first = await room.log.append("log.agent.x", b"{}", 0)
    assert await room.log.append("log.agent.x", b"{}", 0) == first == await room.log.head()


async def test_a_snapshot_gives_the_state_that_a_fresh_fold_does(room, settings, monkeypatch):
    monkeypatch.setattr(journals, "SNAPSHOT_EVERY", 5)
    agent = await room.create_agent(PERSONA, "test")
    for _ in range(11):
        await room.agent(agent).append("test", TICK)
    key = room.agent(agent).snapshot_key
    assert (await room.snapshots.get(key)).value
    async with connect(settings) as other:
        assert await other.agent(agent).read() == room.agent(agent).state
    await room.snapshots.put(key, b"rubbish")
    async with connect(settings) as other:
        assert await other.agent(agent).read() == room.agent(agent).state


async def test_an_operators_record_does_not_move_an_archives_time(room, clock):
    await room.create_agent(PERSONA, "test")
    stopped = clock.moment
    clock.moment = stopped.replace(year=2030)
    await room.require_origin("archive")
    assert await room.log.stopped_at() == stopped


async def test_a_replay_reaches_the_head_though_its_consumer_lags_or_is_lost(room, monkeypatch):
    agent = await room.create_agent(PERSONA, "test")
    for _ in range(40):
        await room.agent(agent).append("test", TICK)
    read_stream, attempts = log.read_stream, []

    async def unreliable(*given):
        attempts.append(given)
        async for batch in read_stream(*given):
            yield batch[:3]
            break
        if len(attempts) % 2:
            raise ServiceUnavailableError

    monkeypatch.setattr(log, "read_stream", unreliable)
    assert [record.entry().seq for record in await records(room, agent)] == list(range(1, 42))


async def test_the_log_refuses_to_forget(room):
    await room.create_agent(PERSONA, "test")
    with pytest.raises(APIError):
        await room.nats.jetstream().purge_stream(STREAM)
    with pytest.raises(APIError):
        await room.nats.jetstream().delete_msg(STREAM, 1)


async def test_an_archive_never_enters_a_live_wire(room):
    await room.require_origin("live")
    with pytest.raises(NightdeskError, match="holds a live wire"):
        await room.require_origin("archive")


@pytest.mark.parametrize("stranger", ["*", ">", "a.b", "", " "])
async def test_a_strangers_text_never_becomes_a_subject(room, stranger):
    await room.create_agent(PERSONA, "test")
    assert await room.find_agent(stranger) is None


async def test_more_replicas_than_nodes_is_refused_by_the_settings_name(settings):
    with pytest.raises(NightdeskError, match="too few nodes for NIGHTDESK_STREAM_REPLICAS=3"):
        async with connect(settings.model_copy(update={"stream_replicas": 3})):
            pass
