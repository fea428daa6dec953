"""Makes the kept log from the demo archive: `python -m tests.operator.kept.make`.

Run it only until format 1 is released. After that the files are the proof, and must not change.
The model and the webhook are stand-ins on loopback.
"""

import asyncio
import json
import os
import subprocess
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from nightdesk.premises import occupy
from nightdesk.projecting import projector_for
from nightdesk.simulation import simulation
from services.discovery.archive import span
from services.gateway import roster
from services.gateway.delivery.service import Delivery
from services.gateway.feed import stored_feed
from services.gateway.store import Store
from services.gateway.tick import request_cycles
from shared.charter import Cadence, Persona
from shared.clock import SimulatedClock, stamp
from shared.entry import Entry
from shared.newsroom import connect
from shared.settings import Settings
from tests.premises.wire import COMMAND, DEMO
from tests.standins.groq import KEY, Groq
from tests.standins.prose import reply_to
from tests.standins.receiver import Receiver
from tests.standins.server import Refused

HERE = Path(__file__).resolve().parent
AGENT = "0f0a7d5e-0001-4000-8000-000000000001"


def command(data, *words):
    return subprocess.run(
        [*COMMAND, *words, "--data", data], check=True, stdout=subprocess.PIPE
    ).stdout


def with_withdrawals(archive):
    """The demo, but that its first few articles are taken down, which calls for a correction."""
    items = [json.loads(line) for line in (DEMO / "archive.jsonl").read_bytes().splitlines()]
    for item in items[:4]:
        later = datetime.fromisoformat(item["published"]) + timedelta(hours=5)
        items.append(item | {"published": stamp(later), "text": "This article has been withdrawn."})
    archive.write_text("\n".join(map(json.dumps, items)))
    return archive


def outages(groq):
    """Both models fail the next desk, and the first draft."""
    left = {True: 2, False: 2}

    def reply():
        prompt = "\n".join(message["content"] for message in groq.requests[-1]["messages"])
        left[drafting := "report 1" in prompt] -= 1
        return Refused(503, "Over capacity.") if left[drafting] >= 0 else reply_to(prompt)

    return [reply] * 200


async def a_few_days(room, clock, end, groq, receiver):
    def operator(words):
        command(room.settings.data, *words.split(), "--by", "operator")

    await room.require_origin("archive")
    persona = Persona(name="Harbour Light", domain="Ocean shipping and ports")
    await room.create_agent(persona, "operator", AGENT)
    await roster.remove(room, await room.create_agent(Persona(name="Tern", domain="Bees"), "init"))
    operator("deliver enable hook")
    operator("models enable groq")
    async with simulation(room, clock) as newsroom:

        async def hours(count):
            await newsroom.run_until(clock.now() + timedelta(hours=count))
            for _ in range(3):
                await Delivery(room).step(AGENT)

        receiver.status = lambda message: (
            200 if receiver.refused[:1] not in ([], [message]) else 503
        )
        await hours(0.5)
        groq.script.extend(outages(groq))
        await hours(40)
        operator("models disable groq")
        await roster.set_paused(room, AGENT, True)
        await roster.set_paused(room, AGENT, False)
        charter = await roster.charter_of(room, AGENT)
        keener = charter.model_copy(update={"cadence": Cadence(posts_per_day=4)})
        await roster.amend(room, AGENT, keener, "operator")
        await request_cycles(room, "manual")
        while clock.now() < end:
            await hours(24)
    operator("deliver disable hook")
    for source in (f"http://{receiver.address}/feed.xml", "hacker-news"):
        operator(f"sources add {source} --unchecked")
        operator(f"sources remove {source}")


async def make(data):
    archive = with_withdrawals(data / "archive.jsonl")
    first, last = span(archive)
    clock = SimulatedClock(first)
    with (
        Groq(clock) as groq,
        Receiver() as receiver,
        occupy(Settings(data=data, archive=archive)) as at,
    ):
        os.environ.update(
            GROQ_BASE_URL=groq.url, GROQ_API_KEY=KEY, NIGHTDESK_DELIVER_HOOK=receiver.url
        )
        async with connect(at, clock) as room, projector_for(room) as projector:
            await a_few_days(room, clock, last, groq, receiver)
            await projector.round()
            served = await stored_feed(store := Store(at), AGENT)
            await store.aclose()
        (HERE / "feed.json").write_bytes(served.body)
        (HERE / "format-1.jsonl").write_bytes(log := command(data, "audit", "export"))
    entries = (json.loads(line).get("entry", {}) for line in log.splitlines())
    held = {event["type"] for entry in entries for event in entry.get("events", ())}
    known = Entry.model_json_schema()["properties"]["events"]["items"]["discriminator"]["mapping"]
    print(f"{served.posts} posts, {len(log):,} bytes, {len(held)} of {len(known)} event types.")
    print("Not in it:", *sorted(known.keys() - held))


if __name__ == "__main__":
    for name in [name for name in os.environ if name.startswith("NIGHTDESK_")]:
        del os.environ[name]
    os.environ["NIGHTDESK_DEFAULT_SOURCES"] = "false"
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)  # away from any .env, which may name a live wire's servers
        asyncio.run(make(Path(scratch)))
