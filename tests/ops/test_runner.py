import asyncio
import time
from contextlib import AsyncExitStack

import pytest
from nats.js.errors import NotFoundError

from nightdesk.staff import STAFF
from services.gateway.health.staffing import standing
from shared.log import STREAM
from shared.runtime import faults, lease, roll_call, wakeups
from shared.runtime.faults import cause_of, pause_after
from shared.runtime.roll_call import EXPECTED, Answer, Answers
from tests.gateway.given import add, agent_with, cycle, garble
from tests.ops.staff import Clerk, running, soon


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setattr(roll_call, "SETTLE_SECONDS", 0.01)
    monkeypatch.setattr(wakeups, "WATCH_SECONDS", 0.15)
    monkeypatch.setattr(faults, "FIRST_SECONDS", 0.02)
    monkeypatch.setattr(lease, "RETRY_SECONDS", 0.02)


class Sole(Clerk):
    name, exclusive = "discovery", True


async def said_of(client, name):
    return (await client.get("/api/health")).json()["services"][name]


async def listening(room):
    try:
        return (await room.nats.jetstream().consumer_info(STREAM, "editor")).num_waiting
    except NotFoundError:
        return False


async def test_an_unreadable_message_parks_its_agent_in_health_and_no_other(room, client):
    broken, sound = await agent_with(room), await agent_with(room)
    position = await garble(room, broken)
    clerk = Clerk(lambda agent_id: room.agent(agent_id).read())
    async with running(room, clerk):

        async def shown():
            return (await said_of(client, "editor"))["parked"]["agents"]

        [parked] = await soon(shown)
        assert parked["agentId"] == broken
        assert f"Message {position} " in parked["cause"]
        await soon(lambda: listening(room))
        before = clerk.steps[sound]
        await add(room, sound, cycle())
        await soon(lambda: clerk.steps[sound] > before)


async def test_a_step_that_wakes_itself_and_fails_backs_off_until_it_mends(room):
    agent, times = await agent_with(room), []

    async def work(agent_id):
        times.append(time.monotonic())
        if len(times) < 6:
            await add(room, agent_id, cycle())
            raise KeyError("beat")

    async with running(room, Clerk(work)) as duty:
        await soon(lambda: agent in duty.parked)
        await soon(lambda: not duty.parked)
    assert times[5] - times[4] >= 0.3


def test_a_fault_is_left_longer_than_an_outage():
    assert pause_after(KeyError(), 10_000) == 300
    assert pause_after(ExceptionGroup("", [TimeoutError()]), 10_000) == 2


def test_a_cause_keeps_only_the_host_of_a_link():
    link = "https://me:hush@hooks.example/T0/hush?key=hush"  # pragma: allowlist secret
    assert cause_of(OSError(f"{link} refused\nmore")) == "OSError: https://hooks.example refused"


async def test_a_deleted_consumer_is_made_again_without_a_restart(room):
    async with running(room, clerk := Clerk()):
        await soon(lambda: listening(room))
        await room.nats.jetstream().delete_consumer(STREAM, "editor")
        await soon(lambda: listening(room))
        agent = await agent_with(room)
        await soon(lambda: clerk.steps[agent])
    assert clerk.starts == 1


async def test_a_subscriber_that_has_stopped_fetching_is_replaced(room, monkeypatch):
    brokers, real = [], wakeups._broker_for
    monkeypatch.setattr(wakeups, "_broker_for", lambda r: brokers.append(real(r)) or brokers[-1])
    async with running(room, clerk := Clerk()):
        await soon(lambda: listening(room))
        await brokers[0].subscribers[0].stop()
        agent = await agent_with(room)
        await soon(lambda: clerk.steps[agent] and len(brokers) > 1)


async def test_stopping_lets_the_step_in_hand_finish(room):
    agent = await agent_with(room)

    async def work(agent_id):
        await asyncio.sleep(0.2)
        await add(room, agent_id, cycle())

    async with running(room, clerk := Clerk(work)):
        await soon(lambda: clerk.steps)
    assert (await room.agent(agent).read()).last_cycle


async def test_a_service_that_cannot_start_is_started_again(room):
    class Late(Clerk):
        async def start(self):
            await super().start()
            if self.starts < 3:
                raise TimeoutError

    async with running(room, late := Late()) as duty:
        await soon(lambda: duty.answer().state == "working")
    assert late.starts == 3


async def test_a_standby_is_heard_and_takes_over_when_the_other_stops(room, client):
    async with AsyncExitStack() as first:
        working = await first.enter_async_context(running(room, Sole()))
        await soon(lambda: working.answer().state == "working")
        async with running(room, second := Sole()) as standby:

            async def both():
                return (await said_of(client, "discovery"))["instances"] == 2

            await soon(both)
            assert (standby.answer().state, second.starts) == ("standby", 0)
            await first.aclose()
            await soon(lambda: second.starts, seconds=5)
    assert (await said_of(client, "discovery"))["cause"].startswith("It was stopped at")


async def test_a_lease_that_cannot_be_renewed_ends_the_work(room, monkeypatch):
    monkeypatch.setattr(lease, "TTL_SECONDS", 0.5)
    async with running(room, Sole()) as duty:
        await soon(lambda: duty.answer().state == "working")
        await (await room.nats.jetstream().key_value(lease.BUCKET)).put("discovery", b"another")
        await soon(lambda: duty.answer().state == "standby")


async def test_health_is_not_ok_until_every_service_is_heard(room, client):
    health = (await client.get("/api/health")).json()
    assert not health["ok"]
    assert {one["cause"] for one in health["services"].values()} == {"It has never run."}
    assert set(EXPECTED) == set(STAFF)


def test_a_killed_service_is_missed_after_three_beats():
    answers = Answers(instances={"one": Answer(at=0, state="working")})
    assert standing(answers, 29)["state"] == "working"
    missed = standing(answers, 31)
    assert missed["cause"] == "It has not been heard from since 1970-01-01T00:00:00.000Z."
