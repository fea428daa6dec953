import asyncio
import json
import subprocess
import zlib
from datetime import timedelta
from itertools import count

import pytest
from nats.js import JetStreamContext
from redis.asyncio import Redis

from nightdesk.audit import restore
from nightdesk.audit.telling import tell
from nightdesk.premises import newsroom_at
from services.gateway.store import LIVE
from shared import journal
from shared.entry import Entry, digest
from shared.errors import NightdeskError
from shared.events.editor import DeskOpened, Selected
from shared.events.lifecycle import AgentDeleted
from shared.events.models import ModelCalled
from shared.journal import Fold
from tests.gateway.given import CHARTER, add, agent_with, cycle, feed, garble, published, spiked
from tests.premises.wire import COMMAND


@pytest.fixture
async def agent_id(room, clock):
    """Filed at nine and at noon."""
    agent_id = await agent_with(room, CHARTER, published("one"), spiked("puff"))
    clock.moment += timedelta(hours=3)
    await add(room, agent_id, cycle(), published("two"))
    return agent_id


@pytest.fixture
def export(nightdesk, tmp_path):
    async def to_file():
        (file := tmp_path / "log.jsonl").write_bytes((await nightdesk("audit", "export")).encode())
        return file

    return to_file


async def test_an_interrupted_import_is_resumed_to_the_same_bytes(
    agent_id, export, run, tmp_path, monkeypatch
):
    file, elsewhere, append = await export(), ("--data", tmp_path / "new"), restore.append_all

    async def failing(jetstream, records, head):
        await append(jetstream, records[:3], head)
        raise KeyError

    async with newsroom_at(tmp_path / "new"):
        with monkeypatch.context() as patch:
            patch.setattr(restore, "append_all", failing)
            with pytest.raises(KeyError):
                await run("audit", "import", file, *elsewhere)
        with pytest.raises(NightdeskError, match=r"not empty.*--resume"):
            await run("audit", "import", file, *elsewhere)
        assert "Imported 3 of 6" in await run("audit", "import", file, "--resume", *elsewhere)
        assert (await run("audit", "export", *elsewhere)).encode() == file.read_bytes()


@pytest.mark.parametrize("before", [0, 1, 3])
async def test_an_import_stops_at_another_writers_entry(
    agent_id, export, run, tmp_path, monkeypatch, before
):
    file, publish, sent = await export(), JetStreamContext.publish, count()

    async def overtaken(jetstream, *message):
        if next(sent) == before:
            await jetstream._nc.publish("log.operator", b"another's")
        return await publish(jetstream, *message)

    monkeypatch.setattr(JetStreamContext, "publish", overtaken)
    async with newsroom_at(tmp_path / "new") as room:
        with pytest.raises(NightdeskError, match="A running service wrote"):
            await run("audit", "import", file, "--data", tmp_path / "new")
        assert await room.log.last() == (before + 1, "log.operator", b"another's")


async def test_import_never_adds_to_another_log(room, agent_id, export, nightdesk):
    file = await export()
    await add(room, agent_id, cycle())
    with pytest.raises(NightdeskError, match="message 7 differs"):
        await nightdesk("audit", "import", file, "--resume")
    assert await room.log.head() == 7


async def test_a_damaged_export_is_neither_imported_nor_believed(agent_id, export, run, tmp_path):
    file = await export()
    file.write_bytes(file.read_bytes().replace(b"stood alone", b"stood apart", 1))
    for words in (("import", file, "--with-faults"), ("feed", file), ("explain", "two", file)):
        with pytest.raises(NightdeskError, match="line 4: It was changed"):
            await run("audit", *words, "--data", tmp_path / "new")
    command = [*COMMAND, "audit", "verify", file, "--data", tmp_path / "new"]
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert (done.returncode, done.stdout[:7]) == (1, "line 4:")
    assert not (tmp_path / "new").exists()


async def test_a_log_with_an_unreadable_message_can_still_be_backed_up(
    room, agent_id, export, nightdesk, run, tmp_path, capsysbinary
):
    await garble(room, agent_id, b"\xff\n not an entry")
    with pytest.raises(NightdeskError, match="did not verify"):
        await nightdesk("audit", "verify")
    assert capsysbinary.readouterr().out.startswith(b"message 7: ")
    file, elsewhere = await export(), ("--data", tmp_path / "new")
    with pytest.raises(NightdeskError, match="--with-faults"):
        await run("audit", "import", file, *elsewhere)
    async with newsroom_at(tmp_path / "new") as restored:
        await run("audit", "import", file, "--with-faults", *elsewhere)
        assert await restored.log.last() == await room.log.last()


async def test_an_empty_log_passes_for_neither_a_backup_nor_an_audit(nightdesk):
    for verb in ("export", "verify"):
        with pytest.raises(NightdeskError, match="is empty"):
            await nightdesk("audit", verb)


async def test_the_feed_at_a_time_is_the_bytes_that_were_served_then(
    room, clock, client, nightdesk
):
    agent_id, served = await agent_with(room), {}
    for name in ("one", "two"):
        await add(room, agent_id, published(name))
        served[name] = (await feed(client, agent_id)).text
        clock.moment += timedelta(hours=3)
        await asyncio.sleep(0.03)  # the gateway trusts one look at the log for 20 ms
    await add(room, agent_id, AgentDeleted())
    assert await nightdesk("audit", "feed", "--at", "2026-03-02 11:59") == served["one"]
    assert await nightdesk("audit", "feed", "--at", "2026-03-02T13:00+01:00") == served["two"]
    for at, why in [("2026-03-01", "no feed then"), ("2026-03-03", "deleted"), ("3/2/26", "not a")]:
        with pytest.raises(NightdeskError, match=why):
            await nightdesk("audit", "feed", "--at", at)


async def test_a_post_edited_in_redis_is_found_and_a_rebuild_mends_it_with_no_gap(
    settings, agent_id, client, nightdesk, capsysbinary
):
    assert "equals a fresh fold" in await nightdesk("audit", "verify")
    true = (await feed(client, agent_id)).content
    async with Redis.from_url(settings.redis_url) as redis:
        keys, posts = set(await redis.keys()), f"{(await redis.get(LIVE)).decode()}posts:{agent_id}"
        await redis.lset(posts, 0, (await redis.lindex(posts, 0)).replace(b"alone", b"apart"))
        with pytest.raises(NightdeskError, match="did not verify"):
            await nightdesk("audit", "verify")
        (fault,) = capsysbinary.readouterr().out.decode().splitlines()
        assert fault.startswith(f"Redis posts:{agent_id}: ")
        assert set(await redis.keys()) == keys

    rebuilding = asyncio.create_task(nightdesk("audit", "rebuild"))
    while not rebuilding.done():
        assert (await client.get(f"/api/internal/agent/{agent_id}")).json()["stats"][
            "published"
        ] == 2
    await rebuilding
    await nightdesk("audit", "verify")
    assert (await nightdesk("audit", "feed")).encode() == true


async def test_a_running_wire_verifies(room, agent_id, projector, nightdesk):
    verifying = asyncio.create_task(nightdesk("audit", "verify"))
    for n in range(60):
        await add(room, agent_id, published(f"p{n}"))
        await projector.round()
    assert "equals a fresh fold" in await verifying


async def test_a_snapshot_that_has_drifted_is_found_and_a_rebuild_drops_it(
    room, nightdesk, monkeypatch, capsysbinary
):
    monkeypatch.setattr(journal, "SNAPSHOT_EVERY", 2)
    key = room.agent(await agent_with(room, CHARTER)).snapshot_key
    state = zlib.decompress((await room.snapshots.get(key)).value)
    await room.snapshots.put(key, zlib.compress(state.replace(b"Dry.", b"Wet.")))
    with pytest.raises(NightdeskError, match="did not verify"):
        await nightdesk("audit", "verify")
    assert capsysbinary.readouterr().out.startswith(b"snapshot of log.agent.")
    await nightdesk("audit", "rebuild")
    await nightdesk("audit", "verify")


class Anything(Fold):
    def on(self, event, entry):
        pass


async def test_a_dispatch_is_explained_by_its_own_events_and_no_others(room, clock, export, run):
    agent_id = await agent_with(room, CHARTER)

    async def desk(story, tokens):
        await add(room, agent_id, DeskOpened(stories=(story,), until=clock.now(), judge="model"))
        for agent in (agent_id, "another"):
            call = {"call": "c", "model": "m", "latency_ms": 1, "outcome": "ok", "tokens": tokens}
            called = ModelCalled(agent=agent, purpose="judge", **call)
            await room.journal("log.budget.models", Anything).append("test", called)
        selected = Selected(**spiked(story).model_dump(exclude={"type"}))
        await add(room, agent_id, selected, published(story))

    for story, tokens in [("one", 111), ("two", 222), ("three", 333)]:
        await desk(story, tokens)
    last = await room.log.last()
    later = Entry(**dict(last.entry()) | {"prev": digest(last.raw), "events": ()}).model_dump(
        mode="json"
    )
    later["events"] = [{"type": "PrizeWon", "post": "two", "prize": "Gold\x1b[2J"}]
    await room.log.append(last.subject, json.dumps(later).encode(), last.position)

    file = await export()
    steps = json.loads(await run("audit", "explain", "two", file, "--json"))["steps"]
    told = "CharterWritten DeskOpened ModelCalled Selected Published PrizeWon"
    assert [step["event"] for step in steps] == told.split()
    assert "222 tokens" in steps[2]["said"]
    assert "Prize won.\n  post: two\n  prize: Gold\ufffd[2J" in await run(
        "audit", "explain", "two", file
    )
    with pytest.raises(NightdeskError, match="Give 4 or more"):
        await run("audit", "explain", "tw", file)


def test_a_known_event_in_a_new_shape_is_still_told():
    assert tell({"type": "Spiked", "v": 2, "why": "Thin."}) == ["Spiked.", "why: Thin."]
