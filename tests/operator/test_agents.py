import json
import random
from dataclasses import replace

import pytest

from nightdesk.audit.chains import verify_log
from nightdesk.commands.models import list_models
from services.discovery.sources import feed as source_at
from services.gateway import roster
from services.gateway.charter_yaml import BadCharter, as_yaml, from_yaml
from services.gateway.tick import request_cycles
from shared.charter import Persona
from shared.entry import AGENT_PREFIX
from shared.errors import NightdeskError
from shared.journal import SNAPSHOT_EVERY
from tests.gateway.given import CHARTER, add, agent_with, cycle, feed, garble, published

YAML = as_yaml(CHARTER.charter)


async def test_an_operator_runs_an_agent_from_the_command_line(room, nightdesk, tmp_path):
    agent_id = (
        await nightdesk("agent", "create", "--name", "Tern\x1b[2J", "--domain", "Ports")
    ).strip()
    journal = room.agent(agent_id)
    with pytest.raises(NightdeskError, match="no charter yet"):
        await nightdesk("agent", "charter", "ports")
    await journal.append("test", CHARTER)

    assert "is now paused" in await nightdesk("agent", "pause", agent_id[:6])
    assert "was already paused" in await nightdesk("agent", "pause", "PORTS")
    listed = await nightdesk("agent", "list")
    assert f"{agent_id}  paused" in listed
    assert "\x1b" not in listed
    await nightdesk("agent", "resume", agent_id)

    file = tmp_path / "charter.yaml"
    file.write_text(await nightdesk("agent", "charter", agent_id))
    assert "already says" in await nightdesk("agent", "amend", agent_id, file)
    file.write_text(file.read_text().replace("posts_per_day: 3", "posts_per_day: 5"))
    assert await nightdesk("agent", "amend", agent_id, file) == "Amended: cadence.\n"
    agent = await journal.read()
    assert (agent.charter.cadence.posts_per_day, agent.charter_author) == (5, "operator")
    assert (agent.working, agent.seq) == (True, 5)

    with pytest.raises(NightdeskError, match="whole id"):
        await nightdesk("agent", "delete", "ports")
    await nightdesk("agent", "delete", agent_id)
    assert json.loads(await nightdesk("agent", "list", "--json")) == {"agents": []}


async def test_a_name_that_two_agents_share_picks_neither(room, nightdesk):
    ids = [await agent_with(room, persona=Persona(name="Tern", domain=d)) for d in ("Oil", "Gas")]
    with pytest.raises(NightdeskError, match="any of 2"):
        await nightdesk("agent", "pause", "Tern")
    assert not any([(await room.agent(one).read()).paused for one in ids])


async def test_an_agent_or_a_post_is_named_however_it_is_typed(room, nightdesk):
    posts = published("0a1b2c3d"), published("0a1b9f8e")
    agent_id = await agent_with(room, *posts, persona=Persona(name="Zoë Tern", domain="Oil"))
    for typed in (" ZOE\u0308  tern", agent_id[:4].upper()):
        assert agent_id in await nightdesk("agent", "resume", typed)
    assert f"0a1b9f8e, of agent {agent_id}" in await nightdesk("audit", "explain", " 0A1B9")
    with pytest.raises(NightdeskError, match="Name one dispatch: 0a1b2c3d; 0a1b9f8e"):
        await nightdesk("audit", "explain", "0a1b")


async def test_the_list_and_a_tick_fold_only_the_agents_that_redis_is_behind_on(room, projector):
    level, paused, moved, garbled = [await agent_with(room, published("a")) for _ in range(4)]
    await add(room, level, *[cycle()] * SNAPSHOT_EVERY, published("b"))
    await roster.set_paused(room, paused, True)
    await garble(room, garbled)
    await projector.round()
    await add(room, moved, published("b"))
    cold = replace(room, _journals={})
    listed = await roster.listings(cold)
    assert {subject for subject, _ in cold._journals} == {
        AGENT_PREFIX + a for a in (moved, garbled)
    }
    no_redis = room.settings.model_copy(update={"redis_url": None})
    assert listed == await roster.listings(replace(room, settings=no_redis))

    await roster.set_paused(room, moved, True)
    await roster.set_paused(room, paused, False)
    for _ in range(2):
        assert set(await request_cycles(cold, "http")) == {level, paused}
        await projector.round()
    agent = await replace(room, _journals={}).agent(level).read()
    assert (agent.requested, agent.seq, len(agent.wire.filed)) == ("http", SNAPSHOT_EVERY + 4, 2)
    assert (await verify_log(room.log)).fault_count == 1, "only the garbled message"


async def test_a_paused_agents_feed_stays_up(room, client):
    agent_id = await agent_with(room, published("one"))
    reply = await client.post(f"/api/internal/agent/{agent_id}/pause")
    assert reply.json() == {"agentId": agent_id, "status": "paused", "changed": True}
    assert not (await room.agent(agent_id).read()).working
    assert len((await feed(client, agent_id)).json()["posts"]) == 1


async def test_a_charter_is_amended_over_http_and_a_bad_one_changes_nothing(room, client):
    route = f"/api/internal/agent/{await agent_with(room, CHARTER)}/charter"
    wry = (await client.get(route)).text.replace("Dry.", "Wry, 港.")
    assert (await client.put(route, content=wry)).json()["changed"] == ["voice"]
    refused = await client.put(route, content=wry.replace("voice:", "voise:"))
    assert (refused.status_code, refused.json()["error"]) == (400, "invalid_charter")
    assert (await client.get(route)).text == wry


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "cadence:",
            "cadance:",
            r"Line \d+: a charter has no key 'cadance'. Did you mean 'cadence'",
        ),
        ("gap_minutes", "gap_mins", "no key 'cadence.gap_mins'. Did you mean 'gap_minutes'"),
        ("terms: []", "trems:", "no key 'trems'"),
        ("language: English", "voice: Wry", "Line 2: 'voice' is given twice"),
        (
            "posts_per_day: 3",
            "posts_per_day: 9",
            "cadence.posts_per_day: .* less than or equal to 5",
        ),
        ("voice: Dry.", "", "voice: Field required"),
        ("- a\n", "- Ports: who owns them\n", "Line 4: beats: put quotes around"),
        ("  gap_minutes", "\tgap_minutes", r"Line \d+ is not YAML.* each tab"),
        ("language: ", "language:\xa0", "each no-break space"),
        ("feeds: []", "feeds: [harbour.example]", "http"),
        ("terms: []\nalso: []", "terms: &t [a]\nalso: *t", "alias"),
        ("terms: []", "terms: " + "[" * 9000, "nested"),
        ("terms: []", "#" * 300_000, "over 262,144 bytes"),
        ("Dry.", r'"\UFFFFFFFF"', "names no character"),
        (YAML, "", "must hold keys"),
    ],
    ids=lambda text: text[:16],
)
def test_a_faulty_charter_is_refused_by_name(old, new, said):
    with pytest.raises(BadCharter, match=said):
        from_yaml(YAML.replace(old, new).encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_charter_saved_on_windows_is_the_same_charter(encoding):
    assert from_yaml(YAML.replace("\n", "\r\n").encode(encoding)) == CHARTER.charter


def test_words_that_yaml_would_take_for_values_stay_as_typed():
    charter = from_yaml(YAML.replace("terms: []", "terms: [NO, 3.10, 010, null]").encode())
    assert charter.terms == ("NO", "3.10", "010", "null")
    assert from_yaml(as_yaml(charter).encode()) == charter


def test_a_mangled_charter_is_refused_or_can_be_stored():
    pick = random.Random(1)
    scraps = [*"[]{}:-?!&*|>'%#\n\t\0", '"\\ud800"', '"\\ud800": ', "? [a]\n", "!!set ", "---\n"]
    for _ in range(200):
        lines = YAML.splitlines(keepends=True)
        for line in pick.sample(range(len(lines)), 2):
            at = pick.choice([0, 2, lines[line].find(":") + 2])
            lines[line] = lines[line][:at] + pick.choice(scraps) + lines[line][at:]
        try:
            charter = from_yaml("".join(lines).encode())
        except BadCharter as refusal:
            said = str(refusal).encode()
        else:
            said = charter.model_dump_json().encode()
        assert said.startswith((b"The charter was not changed. ", b'{"voice":'))


async def test_the_hint_to_enable_a_key_names_this_wire(settings, groq, capsys):
    await list_models(data=settings.data)
    assert capsys.readouterr().err.endswith(f"models enable groq --data {settings.data}\n")


async def test_a_feed_is_listed_with_the_name_that_health_gives_it(nightdesk, monkeypatch):
    monkeypatch.setenv("NIGHTDESK_FEEDS", url := "http://127.0.0.1:1/tide.xml")
    assert f"{url}: not asked yet [{source_at(url).name}]" in await nightdesk("sources", "list")
