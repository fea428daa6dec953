import json
from datetime import timedelta

import pytest

from nightdesk.simulation import simulation
from services.writer.brief import NO_MODEL
from shared.charter import Persona
from shared.events.editor import Selected
from shared.models.usage import Usage, usage_by_agent
from tests.standins.groq import FAST, QUALITY
from tests.standins.server import Refused

HOUR = timedelta(hours=1)
REPORTS = {
    "Harbour Times": (
        "Orrery telescope discovers water on a nearby exoplanet",
        "Astronomers using the Orrery telescope have found water vapour on an exoplanet 40 light "
        "years from Earth. The team watched the planet cross its star 12 times during the winter. "
        "The planet is about twice as wide as Earth and circles a small red star every nine days. "
        "Its surface is probably too hot for oceans, the lead researcher said.",
    ),
    "Valley Courier": (
        "Astronomers find water on nearby exoplanet with Orrery telescope",
        "The Orrery telescope has detected water in the atmosphere of a rocky exoplanet, the "
        "observatory said on Monday. A second instrument will check the result in June. "
        "Earlier searches of similar worlds found bare rock and no trace of any air. The "
        "observatory plans to study six more planets around the same star next year.",
    ),
}


@pytest.fixture
def settings(settings, tmp_path, clock):
    at = (clock.now() - timedelta(minutes=30)).isoformat()
    items = (
        {"title": title, "summary": summary, "publisher": publisher, "published": at}
        | {"url": f"https://{publisher.split()[0].lower()}.example/water"}
        for publisher, (title, summary) in REPORTS.items()
    )
    archive = tmp_path / "archive.jsonl"
    archive.write_text("\n".join(map(json.dumps, items)))
    return settings.model_copy(update={"archive": archive})


async def test_a_model_writes_the_charter_judges_the_desk_and_drafts(room, clock, groq, enable):
    await room.require_origin("archive")
    await enable()
    agent_id = await room.create_agent(Persona(name="Tern", domain="Astronomy"), "test")
    async with simulation(room, clock) as newsroom:
        await newsroom.run_until(clock.now() + timedelta(minutes=30))

    agent = await room.agent(agent_id).read()
    events = [e async for batch in room.log.replay() for r in batch for e in r.entry().events]
    (selected,) = [event for event in events if isinstance(event, Selected)]
    (dispatch,) = agent.wire.recent
    assert agent.charter_author == dispatch.post.author == f"groq/{QUALITY}"
    assert selected.judge == f"groq/{FAST}"
    assert "Orrery" in dispatch.post.text
    assert 120 <= len(dispatch.post.text.split()) <= 220
    assert groq.statuses == [200] * 4
    assert await usage_by_agent(room) == {agent_id: Usage(calls=4, tokens=groq.billed)}


@pytest.mark.parametrize(("fault", "desk_waits", "draft_waits"), [("down", 1, 6), ("no key", 0, 0)])
async def test_with_every_model_away_the_house_steps_in_and_waits_only_if_that_can_help(
    room, clock, groq, enable, monkeypatch, fault, desk_waits, draft_waits
):
    groq.script += [Refused(503, "Service Unavailable")] * 200
    if fault == "no key":
        monkeypatch.delenv("GROQ_API_KEY")
    await room.require_origin("archive")
    await enable()
    start = clock.now()
    await room.create_agent(Persona(name="Tern", domain="Astronomy"), "test")
    async with simulation(room, clock) as newsroom:
        await newsroom.run_until(start + timedelta(hours=7.5))

    entries = [record.entry() async for batch in room.log.replay() for record in batch]
    first = {e.type: (e, (it.at - start) // HOUR) for it in reversed(entries) for e in it.events}
    (selected, judged), (post, filed) = first["Selected"], first["Published"]
    assert (selected.judge, judged) == ("house", desk_waits)
    assert (post.author, filed) == ("house", desk_waits + draft_waits)
    assert NO_MODEL in f"{post.text} {post.rationale}"
