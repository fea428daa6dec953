import json

import pytest

from nightdesk.commands.recall import recall as recall_command
from services.editor.house_charter import house_charter
from services.memory import library, reader
from services.memory.library import BUCKET, Library
from services.memory.service import Memory
from shared.charter import Persona
from shared.entry import AGENT_PREFIX
from shared.errors import NightdeskError
from shared.events.editor import CharterWritten
from shared.events.lifecycle import AgentDeleted
from shared.recall import SUBJECT_PREFIX, Question, recall
from shared.runtime.runner import on_duty
from tests.memory.given import GLOOM, GROUNDING, RELIEF, REOPENING, texts

CANAL = Question(query="the Verrow Canal", limit=10)


async def hired(room, *filings):
    agent = await room.create_agent(Persona(name="Harbour Light", domain="Shipping"), "test")
    for events in filings:
        await room.agent(agent).append("draft", *events)
    return agent


async def test_any_replica_answers_from_the_head_of_the_log(room):
    agent = await hired(room, GROUNDING)
    async with on_duty(room, Memory(room)), on_duty(room, Memory(room)):
        for events, view in (((), GLOOM), (REOPENING, RELIEF)):
            await room.agent(agent).append("draft", *events)
            for _ in range(8):
                assert texts(await recall(room, agent, CANAL.query), "stance") == [view]


async def test_an_agent_cannot_name_anothers_memory(room):
    theirs, ours = await hired(room, GROUNDING), await hired(room)
    async with on_duty(room, Memory(room)):
        assert (await recall(room, theirs, CANAL.query)).memories
        assert not (await recall(room, ours, f"{CANAL.query} {theirs}")).memories
        for subject, more in ((ours, {"agent": theirs}), ("*", {}), ("stranger", {})):
            body = json.dumps({"query": CANAL.query} | more).encode()
            answer = json.loads((await room.nats.request(SUBJECT_PREFIX + subject, body, 5)).data)
            assert answer["abstained"]
            assert not answer["memories"]


async def test_a_deleted_agent_remembers_nothing(room):
    agent, memory = await hired(room, GROUNDING), await Library.of(room)
    assert (await memory.answer(agent, CANAL)).memories
    await room.agent(agent).append("operator", AgentDeleted())
    assert not (await memory.answer(agent, CANAL)).memories


async def test_with_memory_down_recall_abstains(room):
    answer = await recall(room, await hired(room, GROUNDING), CANAL.query)
    assert answer.abstained == "Memory is not answering."


async def test_a_charters_position_is_a_belief_and_never_a_memory(room):
    charter = house_charter(Persona(name="Tern", domain="Economy"))
    agent = await hired(room, [CharterWritten(charter=charter, author="house")])
    answer = await (await Library.of(room)).answer(agent, Question(query=charter.positions[0]))
    assert answer.beliefs == charter.positions[:1]
    assert not answer.memories


async def test_a_snapshot_the_log_and_a_spoilt_snapshot_give_one_answer(room, monkeypatch):
    monkeypatch.setattr(reader, "SNAPSHOT_EVERY", 1)
    agent = await hired(room, GROUNDING, REOPENING)
    from_the_log = await (await Library.of(room)).answer(agent, CANAL)
    assert RELIEF in texts(from_the_log)
    with monkeypatch.context() as patch:
        patch.setattr(reader, "records_of", lambda _: pytest.fail("The log was read again."))
        assert await (await Library.of(room)).answer(agent, CANAL) == from_the_log
    saved = await room.nats.jetstream().object_store(BUCKET)
    await saved.put(AGENT_PREFIX + agent, b"spoilt")
    assert await (await Library.of(room)).answer(agent, CANAL) == from_the_log


async def test_a_shelf_put_away_for_room_comes_back(room, monkeypatch):
    monkeypatch.setattr(library, "MOST_OPEN_RECORDS", 4)
    agents, memory = [await hired(room, GROUNDING) for _ in range(2)], await Library.of(room)
    for agent in agents * 2:
        assert GLOOM in texts(await memory.answer(agent, CANAL))
        assert list(memory._readers) == [agent]


async def test_the_command_answers_with_no_service_running(room, settings, capsys):
    agent = await hired(room, GROUNDING, REOPENING)
    await recall_command(agent, GLOOM, data=settings.data)
    shown = capsys.readouterr().out
    assert RELIEF in shown
    assert GLOOM not in shown
    assert "Left out: the stance in dispatch p1. Reversed" in shown
    with pytest.raises(NightdeskError, match="No agent"):
        await recall_command("nobody", GLOOM, data=settings.data)
    with pytest.raises(NightdeskError, match="limit"):
        await recall_command(agent, GLOOM, limit=0, data=settings.data)
