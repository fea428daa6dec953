import asyncio
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from nightdesk.examination.workings import of_filing
from nightdesk.premises import newsroom_at
from services.gateway.delivery.courier import send
from services.gateway.delivery.message import Message, inert, message_for
from services.gateway.delivery.outbox import LEASE, Outbox
from services.gateway.delivery.service import Delivery
from shared.charter import Persona
from shared.clock import ArchiveClock
from shared.errors import NightdeskError
from shared.events.delivery import DeliveryStarted
from shared.events.lifecycle import AgentPaused
from tests.gateway.given import PERSONA, add, agent_with, published
from tests.premises.wire import COMMAND, eventually
from tests.standins.receiver import PRIVATE_PATH


async def drain(room, agent_id):
    """As a replica that has only just started. Returns when it would look again."""
    service = Delivery(replace(room, _journals={}))
    while (again := await service.step(agent_id)) and again <= room.clock.now():
        pass
    return again


async def test_only_what_is_filed_under_a_grant_is_sent(room, nightdesk, receiver):
    ours = await agent_with(room, published("before"))
    other = await agent_with(room, persona=Persona(name="Tern", domain="Oil"))
    await drain(room, ours)
    await nightdesk("deliver", "enable", "hook", "--agent", "Marlow")
    await add(room, ours, published("first"), published("second"))
    await add(room, other, published("theirs"))
    assert [await drain(room, one) for one in (ours, other)] == [None, None]

    await nightdesk("deliver", "disable", "hook")
    await add(room, ours, published("between"))
    await drain(room, ours)
    await nightdesk("deliver", "enable", "hook")
    newcomer = await agent_with(room, published("newcomers"))
    paused = await agent_with(room, published("paused"), AgentPaused())
    for one in (ours, other, newcomer, paused):
        await drain(room, one)
    assert receiver.ids() == ["first", "second", "newcomers"]


async def test_replicas_send_each_post_once(room, nightdesk, receiver):
    await nightdesk("deliver", "enable", "hook")
    agent_id = await agent_with(room, *(published(f"p{n}") for n in range(6)))
    await asyncio.gather(*(drain(room, agent_id) for _ in range(4)))
    assert receiver.ids() == [f"p{n}" for n in range(6)]


async def test_a_dead_replicas_claim_is_waited_out(room, clock, nightdesk, receiver):
    await nightdesk("deliver", "enable", "hook")
    agent_id = await agent_with(room, published("one"))
    claim = DeliveryStarted(destination="hook", post="one", until=clock.now() + LEASE)
    await room.journal(f"log.delivery.hook.{agent_id}", Outbox).append("test", claim)
    clock.moment = await drain(room, agent_id)
    assert (clock.moment, receiver.ids()) == (claim.until, [])
    await drain(room, agent_id)
    assert receiver.ids() == ["one"]


async def test_a_send_that_is_under_way_at_shutdown_is_recorded(room, nightdesk, receiver):
    await nightdesk("deliver", "enable", "hook")
    agent_id, service = await agent_with(room, published("one")), Delivery(room)
    arrived, answer = threading.Event(), threading.Event()
    receiver.status = lambda _: arrived.set() or (answer.wait(20) and 200)
    step = asyncio.create_task(service.step(agent_id))
    await asyncio.to_thread(arrived.wait, 20)
    step.cancel()
    await asyncio.wait([step])
    answer.set()
    await service.stop()
    assert "1 delivered, 0 waiting" in await nightdesk("deliver", "list")


async def test_a_refused_post_blocks_no_other_and_its_url_is_never_told(
    room, clock, nightdesk, receiver
):
    await nightdesk("deliver", "enable", "hook")
    receiver.status = lambda message: 400 if message["message"].startswith("bad") else 200
    agent_id, waits = await agent_with(room, published("bad"), published("good")), []
    for _ in range(3):
        again = await drain(room, agent_id)
        waits.append((again - clock.now()).seconds)
        clock.moment = again
    assert (receiver.ids(), waits) == (["good"], [5, 10, 20])
    listed = await nightdesk("deliver", "list")
    assert "bad: The destination answered HTTP 400. Try 4" in listed

    clock.moment += timedelta(days=3)
    assert await drain(room, agent_id) is None
    assert "1 delivered, 0 waiting, 1 abandoned" in await nightdesk("deliver", "list")
    told = listed + await nightdesk("audit", "export")
    assert PRIVATE_PATH not in told
    assert receiver.address not in told


async def test_a_url_given_as_the_name_is_refused_and_not_repeated(room, nightdesk, receiver):
    with pytest.raises(NightdeskError, match="stays out of the log") as refusal:
        await nightdesk("deliver", "enable", receiver.url)
    assert PRIVATE_PATH not in str(refusal.value)
    assert await room.log.head() == 0


def test_a_missing_or_mistyped_url_is_named_by_its_setting(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    variable, message = "NIGHTDESK_DELIVER_HOOK", Message("A", "B")
    assert send(variable, message) == f"{variable} is not set."
    (tmp_path / ".env").write_text(f"{variable}=jsno://127.0.0.1{PRIVATE_PATH}\r\n")
    assert send(variable, message).startswith(f"{variable} does not hold one Apprise URL")


@pytest.mark.parametrize(
    "text",
    [
        "@everyone",
        "<!channel>",
        "<@U024BE7LH>",
        "&lt;!here&gt;",
        "[a](https://a.example)",
        "<b>",
        "*bold*",
        "_it_",
        "a__b",
        "`rm`",
        "~~x~~",
        "||x||",
        "# Head",
        "\\n",
    ],
)
def test_text_from_the_web_cannot_become_markup_or_a_mention(text):
    post = published("one", title=text).model_copy(
        update={"text": f"One\r\n{text}", "sources": (f"https://a.example/{text}?a=1&b=2",)}
    )
    title, body = message_for(Persona(name=text, domain="Ports"), post)
    *prose, link = body.split("\n\n")
    assert not set("@<>&[]*_`~|#\\\r\n") & set(title + "".join(prose))
    assert not set("@<>[]()*`|\\ ;") & set(link)
    assert link.endswith("?a=1&b=2")


def test_ordinary_copy_is_sent_as_written_and_the_id_fits_a_text_message():
    copy = "AT&T's C# tool (snake_case) is No. #1, up 5% to $4.7bn: “港”."
    assert inert(copy) == copy
    title, body = message_for(PERSONA, published("x" * 36, title="long " * 90))
    assert "x" * 36 in f"{title}\r\n{body}"[:160]


def test_apprise_is_not_imported_without_a_grant():
    code = "import sys, services.gateway.delivery.service; sys.exit('apprise' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@contextmanager
def serving(data, ahead):
    clock = ArchiveClock(start=datetime.now(UTC) + ahead).model_dump_json()
    command, env = [*COMMAND, "serve", "delivery", "--data", data], {"NIGHTDESK_CLOCK": clock}
    with (
        (data / "said").open("a") as said,
        subprocess.Popen(command, env=os.environ | env, stderr=said) as process,
    ):
        try:
            yield process
        finally:
            process.terminate()


async def test_a_receiver_gets_each_post_once_through_a_kill_and_a_restart(run, receiver, tmp_path):
    async with newsroom_at(tmp_path) as room:
        await run("deliver", "enable", "hook", "--data", tmp_path)
        agent_id = await agent_with(room, published("one"), published("two"))
    receiver.status = lambda message: 200 if message["message"].startswith("one") else 503
    with serving(tmp_path, timedelta()) as process:
        eventually(lambda: "HTTP 503" in (tmp_path / "said").read_text())
        process.kill()

    async with newsroom_at(tmp_path) as room:
        await add(room, agent_id, published("three"))
    receiver.status = lambda _: 200
    with serving(tmp_path, timedelta(minutes=5)):
        eventually(lambda: len(receiver.accepted) >= 3)
    assert receiver.ids() == ["one", "two", "three"]
    said = (tmp_path / "said").read_text()
    assert PRIVATE_PATH not in said
    assert "Failed to send" not in said, "Apprise's own warnings may quote a URL"


async def test_a_failing_delivery_shows_in_health_until_it_is_settled(
    room, clock, nightdesk, receiver, projector, client
):
    async def health():
        await projector.round()
        return (await client.get("/api/health")).json()

    await nightdesk("deliver", "enable", "hook")
    receiver.status = lambda _: 500
    agent_id = await agent_with(room, published("one"), published("two"))
    clock.moment = await drain(room, agent_id)
    (hook,) = (failing := await health())["deliveries"]
    assert (hook["failing"], hook["cause"]) == (2, "The destination answered HTTP 500.")
    assert [one.subject for one in of_filing(failing) if one.grade == "FAIL"] == ["delivery"]
    assert PRIVATE_PATH not in str(failing)

    receiver.status = lambda message: 200 if message["message"].startswith("one") else 500
    await drain(room, agent_id)
    assert (await health())["deliveries"][0]["failing"] == 1
    await nightdesk("deliver", "disable", "hook")
    await nightdesk("deliver", "enable", "hook")
    assert (await health())["deliveries"][0]["failing"] == 0
