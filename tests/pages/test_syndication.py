"""The wire as feed readers and event streams get it."""

import json
import uuid
from contextlib import asynccontextmanager

import feedparser
import httpx
from lxml import html

from services.gateway.pages import event_stream
from shared.charter import Persona
from shared.events.lifecycle import AgentDeleted
from tests.gateway.given import add, agent_with
from tests.pages.given import dispatch

AWKWARD = "<b>Tugs</b> & ]]> \0\x0b\uffffcranes"


async def test_both_feeds_are_discovered_and_page_through_every_dispatch(room, projector, client):
    agent = await agent_with(room, persona=Persona(name=AWKWARD, domain="Harbours"))
    posts = [dispatch(str(uuid.UUID(int=n)), AWKWARD) for n in range(35)]
    await room.agent(agent).append("test", *posts)
    await projector.round()
    page = html.fromstring((await client.get(f"/wire/{agent}")).text)
    found = {link.get("type"): link.get("href") for link in page.xpath("//link[@rel='alternate']")}
    atom, entries = found["application/atom+xml"], []
    while atom:
        reply = await client.get(atom)
        parsed = feedparser.parse(reply.content, response_headers=dict(reply.headers))
        assert (parsed.bozo, parsed.version) == (False, "atom10")
        entries += parsed.entries
        atom = next((link.href for link in parsed.feed.links if link.rel == "next"), None)
    assert [entry.id for entry in entries] == [f"urn:uuid:{post.id}" for post in posts[::-1]]
    newest = entries[0]
    assert (newest.title, newest.title_detail.type) == ("<b>Tugs</b> & ]]> cranes", "text/plain")
    assert posts[0].rationale in html.fromstring(newest.content[0].value).text_content()
    assert (await client.get(newest.link)).status_code == 200
    address, items = found["application/feed+json"], []
    while address:
        feed = (await client.get(address)).json()
        items, address = items + feed["items"], feed.get("next_url")
    assert [(item["id"], item["content_text"]) for item in items] == [
        (post.id, post.text) for post in posts[::-1]
    ]


async def test_a_wire_with_nothing_filed_has_a_valid_feed(room, projector, client):
    agent = await agent_with(room)
    await projector.round()
    reply = await client.get(f"/wire/{agent}/feed.atom", headers={"x-forwarded-proto": "https"})
    parsed = feedparser.parse(reply.content)
    assert (parsed.bozo, parsed.entries) == (False, [])
    assert parsed.feed.link == f"https://wire/wire/{agent}"


@asynccontextmanager
async def listening(url, **headers):
    async def dispatches(reply):
        event = {}
        async for line in reply.aiter_lines():
            name, _, value = line.partition(": ")
            event[name] = value
            if not line and event.pop("event", None) == "dispatch":
                yield int(event["id"]), json.loads(event["data"])["id"]

    async with (
        httpx.AsyncClient(trust_env=False, verify=False, timeout=20) as http,
        http.stream("GET", url, headers=headers) as reply,
    ):
        yield dispatches(reply.raise_for_status())


async def test_a_stream_resumes_without_a_gap_or_a_repeat(room, projector, site):
    agent = await agent_with(room, dispatch("d1"))
    url = f"{site}/wire/{agent}/events"
    await projector.round()
    async with listening(url) as stream:
        await add(room, agent, dispatch("d2"))
        await projector.round()
        assert await anext(stream) == (2, "d2")
    await room.agent(agent).append("test", *(dispatch(f"d{n}") for n in range(3, 120)))
    await projector.round()
    async with listening(f"{url}?after=0", **{"last-event-id": "2"}) as stream:
        assert [await anext(stream) for _ in range(117)] == [(n, f"d{n}") for n in range(3, 120)]
        await add(room, agent, AgentDeleted())
        await projector.round()
        assert [event async for event in stream] == []


async def test_streams_are_limited_and_a_closed_one_frees_its_place(
    room, projector, site, monkeypatch
):
    monkeypatch.setattr(event_stream, "MOST_STREAMS", 1)
    agent = await agent_with(room, dispatch("d1"))
    url = f"{site}/wire/{agent}/events?after=0"
    await projector.round()
    async with httpx.AsyncClient(trust_env=False, verify=False) as http:

        async def status():
            async with http.stream("GET", url) as reply:
                return reply.status_code

        async with listening(url) as stream:
            await anext(stream)
            assert await status() == 503
        assert any([await status() == 200 for _ in range(50)])
