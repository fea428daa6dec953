import re
from datetime import timedelta

import pytest

from nightdesk.simulation import simulation
from services.editor.house_charter import house_charter
from services.gateway.charter_yaml import as_yaml
from shared.charter import Persona
from shared.errors import NightdeskError
from shared.models.usage import usage_by_agent
from tests.premises.wire import DEMO


@pytest.fixture
def settings(settings):
    return settings.model_copy(update={"archive": DEMO})


def counts(said):
    return [int(number) for number in re.findall(r"\d+", said.splitlines()[-1])]


async def test_past_desks_are_judged_again_and_the_wire_is_not_touched(
    room, clock, nightdesk, tmp_path, groq
):
    await room.require_origin("archive")
    agent_id = await room.create_agent(Persona(name="Tern", domain="Ocean shipping and ports"), "t")
    async with simulation(room, clock) as newsroom:
        await newsroom.run_until(clock.now() + timedelta(hours=36))
    journal, head = room.agent(agent_id), await room.log.head()
    before = await room.log.last(journal.subject)

    desks, *changes = counts(await nightdesk("audit", "rejudge"))
    assert (desks >= 2, changes) == (True, [0, 0])

    other = tmp_path / "astronomy.yaml"
    other.write_text(as_yaml(house_charter(Persona(name="Tern", domain="Astronomy"))), "utf-8")
    said = await nightdesk("audit", "rejudge", "--charter", other)
    assert counts(said)[1] == len(re.findall(r": selected at \d+; now spiked", said)) >= 2
    assert await room.log.head() == head

    with pytest.raises(NightdeskError, match="No model is enabled"):
        await nightdesk("audit", "rejudge", "--judge", "model")
    await nightdesk("models", "enable", "groq")
    said = await nightdesk("audit", "rejudge", "--judge", "model", "--last", "2")
    assert (counts(said)[0], groq.statuses) == (2, [200, 200])
    assert set(await usage_by_agent(room)) == {"audit"}
    assert await room.log.last(journal.subject) == before
