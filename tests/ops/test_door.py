import asyncio
from collections import Counter

import pytest

from services.gateway.admissions import DAY, Admission, Admissions, objection
from shared.errors import NightdeskError
from shared.exposure import require_terms
from shared.settings import Settings

BEARER = {"authorization": "Bearer open-sesame"}
GOOD = {"persona": {"name": "Marlow", "domain": "Harbours"}}


def init(client, body=GOOD, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return client.post("/api/agent/init", json=body, headers=named)


def outcomes(replies):
    return Counter(reply.json().get("error", "admitted") for reply in replies)


async def test_two_hundred_anonymous_inits_meet_one_limit_across_replicas(room, replica):
    replicas = [await replica(), await replica(), await replica()]
    replies = await asyncio.gather(*(init(replicas[n % 3]) for n in range(200)))
    assert outcomes(replies) == {"admitted": 60, "rate_limited": 140}
    assert len(await room.agent_ids()) == 60
    refused = await init(replicas[0])
    assert (refused.status_code, refused.headers["access-control-allow-origin"]) == (429, "*")
    assert 0 < int(refused.headers["retry-after"]) <= 60
    assert (await init(replicas[0], **BEARER)).status_code == 200


async def test_the_cap_holds_across_replicas_and_a_deletion_makes_room(replica, projector):
    replicas = [await replica(most_agents=5), await replica(most_agents=5)]
    operators = (await init(replicas[0], **BEARER)).json()["agentId"]
    replies = await asyncio.gather(*(init(replicas[n % 2]) for n in range(20)))
    assert outcomes(replies) == {"admitted": 4, "too_many_agents": 16}
    await projector.round()
    await replicas[0].delete(f"/api/internal/agent/{operators}", headers=BEARER)
    await projector.round()
    assert [(await init(replicas[1])).status_code for _ in range(2)] == [200, 429]


async def test_losing_redis_neither_shuts_the_door_nor_lifts_the_cap(replica, dead_redis):
    client = await replica(most_agents=1, redis_url=dead_redis)
    assert [(await init(client)).status_code for _ in range(2)] == [200, 429]


async def test_bad_inits_cost_no_allowance(replica):
    client = await replica(inits_a_minute=1)
    assert [(await init(client, body)).status_code for body in ({}, {}, GOOD)] == [400, 400, 200]


async def test_callers_are_told_apart_only_by_what_our_own_proxy_says(replica):
    client = await replica(inits_a_minute=1, proxies=1)
    for forwarded, status in [
        ("192.0.2.1", 200),
        ("198.51.100.9, 192.0.2.1", 429),
        ("::ffff:192.0.2.1", 429),
        ("192.0.2.2", 200),
        ("2001:db8::1", 200),
        ("2001:db8::2", 429),
    ]:
        assert (await init(client, x_forwarded_for=forwarded)).status_code == status
    direct = await replica(inits_a_minute=1)
    assert [(await init(direct, x_forwarded_for=f"192.0.2.{n}")).status_code for n in (7, 8)] == [
        200,
        429,
    ]


async def test_init_behind_a_token_admits_only_the_operator(replica):
    client = await replica(init="token")
    assert outcomes([await init(client), await init(client, authorization="Bearer no")]) == {
        "unauthorized": 2
    }
    assert (await init(client, **BEARER)).status_code == 200


def test_a_patient_flood_from_one_address_leaves_room_for_others():
    book, settings = Admissions(), Settings()
    for second in range(0, DAY, 30):
        asked = Admission(second, "flood", str(second))
        if not objection(book, asked, {one.agent for one in book.granted}, settings):
            book = book.with_one_more(asked)
    agents = {one.agent for one in book.granted}
    assert len(agents) == 100
    assert objection(book, Admission(DAY - 1, "reader", "x"), agents, settings) is None
    assert objection(book, Admission(DAY, "flood", "x"), agents, settings) is None


@pytest.mark.parametrize(
    ("given", "missing"),
    [
        ({"host": "0.0.0.0"}, "NIGHTDESK_OPERATOR_TOKEN and NIGHTDESK_INIT"),
        ({"host": "0", "init": "open", "operator_token": " "}, "NIGHTDESK_OPERATOR_TOKEN"),
        ({"host": "::", "operator_token": "t"}, "NIGHTDESK_INIT"),
        ({"init": "token"}, "NIGHTDESK_OPERATOR_TOKEN"),
    ],
)
def test_the_gateway_leaves_loopback_only_on_stated_terms(given, missing):
    with pytest.raises(NightdeskError, match=missing):
        require_terms(Settings(**given))
    require_terms(Settings(**given | {"init": "open", "operator_token": "t"}))
    require_terms(Settings(host="localhost"))
