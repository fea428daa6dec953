"""Small events for the gateway's tests."""

import time

from shared.charter import Charter, Persona, Standards
from shared.events.discovery import CycleLogged
from shared.events.editor import CharterWritten, Spiked
from shared.events.writer import Published
from shared.runtime.roll_call import EXPECTED, Answer, Answers, notice_of

PERSONA = Persona(name="Marlow", domain="Harbours")
CHARTER = CharterWritten(
    author="house",
    charter=Charter(
        voice="Dry.",
        beats=("a", "b", "c", "d"),
        positions=("x", "y", "z"),
        standards=Standards(publish=("News",), spike=("Puffs",)),
        queries=tuple("123456"),
    ),
)


def published(name, title="The harbour reopens"):
    return Published(
        id=name,
        story=name,
        beat="a",
        title=title,
        text=f"“{name}” \u2028 港 \0 / reopened.",
        rationale="It stood alone.",
        sources=(f"https://harbour.example/{name}",),
        sentences=(),
        passages=(),
        author="house",
    )


def spiked(name):
    url = "https://harbour.example/"
    return Spiked(
        story=name, title=name, url=url, outlets=1, score=9, reason="Thin.", judge="house"
    )


def cycle(trigger="clock", outcome="quiet", why="Nothing was new.", **more):
    return CycleLogged(trigger=trigger, outcome=outcome, why=why, **more)


async def agent_with(room, *events, persona=PERSONA):
    """One entry an event."""
    agent_id = await room.create_agent(persona, "test")
    await add(room, agent_id, *events)
    return agent_id


async def add(room, agent_id, *events):
    for event in events:
        await room.agent(agent_id).append("test", event)


async def fully_staffed(room):
    present = Answers(instances={"one": Answer(at=time.time(), state="working")})
    for name in EXPECTED:
        await room.notices.post(notice_of(name), present)


async def garble(room, agent_id, raw=b"\xff not an entry"):
    subject = room.agent(agent_id).subject
    return await room.log.append(subject, raw, (await room.log.last(subject)).position)


async def feed(client, agent_id):
    return await client.get("/api/agent/feed", params={"agentId": agent_id})


def ids(reply):
    return [post["id"] for post in reply.json()["posts"]]
