import threading
from dataclasses import replace
from datetime import timedelta

import httpx
import pytest

from shared.models.asking import Answer, Piece
from shared.models.prompt import Prompt
from shared.models.providers import ModelSettings
from shared.models.responses import understand
from shared.models.router import Models
from shared.models.standing import standings
from tests.models.asks import YES, ask
from tests.standins.groq import FAST, KEY, QUALITY, Groq
from tests.standins.server import Refused

LIMIT = "Rate limit reached for model `m` on {}: Limit 9, Used 9. Please try again in {}."
REFUSALS = [
    (Refused(429, LIMIT.format("tokens per minute (TPM)", "7.66s")), "minute limit", 7.66),
    (Refused(429, LIMIT.format("requests per minute (RPM)", "250ms")), "minute limit", 0.25),
    (Refused(429, LIMIT.format("tokens per day (TPD)", "1m9.12s")), "day limit", 69.12),
    (Refused(429, LIMIT.format("requests per day (RPD)", "2h3m4s")), "day limit", 7384),
    (Refused(429, "Slow down", headers={"retry-after": "12"}), "minute limit", 12),
    (Refused(400, "It is no longer supported.", "model_decommissioned"), "retired", 86_400),
    (Refused(498, "Flex tier capacity exceeded", "capacity_exceeded"), "http error", 60),
    (Refused(400, "Failed to generate JSON.", "json_validate_failed"), "unusable", 900),
    (Refused(200, "Not a completion."), "base URL", 60),
    (Refused(401, f"The key {KEY} is wrong.\x1b[2J"), "The key [key] is wrong.[2J", 60),
]


async def test_each_refusal_is_sent_once_named_and_given_its_wait(room, groq, enable, clock):
    await enable(tiers=("quality",))
    for sent, (refusal, named, seconds) in enumerate(REFUSALS, 1):
        clock.moment += timedelta(days=2)
        groq.script.append(refusal)
        miss = await Models(room).ask(ask())
        assert named in miss.reason
        assert miss.retry_at == clock.now() + timedelta(seconds=seconds)
        assert len(groq.requests) == sent


async def test_a_retired_model_is_skipped_and_named(room, groq, models):
    groq.models.remove(QUALITY)
    groq.script += [YES, YES]
    assert [(await models.ask(ask())).model for _ in range(2)] == [f"groq/{FAST}"] * 2
    assert groq.statuses == [404, 200, 200]
    (troubled,) = [standing for standing in await standings(room) if standing.trouble]
    assert troubled.model == QUALITY
    assert troubled.trouble.startswith("retired")


async def test_another_provider_comes_before_the_fast_model(room, groq, enable, clock, monkeypatch):
    with Groq(clock) as other:
        monkeypatch.setenv("LLAMACPP_BASE_URL", f"{other.url}/openai/v1/")
        monkeypatch.setenv("NIGHTDESK_PROVIDERS__LLAMACPP__KEY_VARIABLE", "GROQ_API_KEY")
        await enable("groq")
        await enable("llamacpp")
        other.models = ["local"]
        other.script.append(YES)
        groq.script.append(Refused(503, "Service Unavailable"))
        assert (await Models(room).ask(ask(reply_tokens=300))).model == "llamacpp/local"
    assert other.requests[0]["max_tokens"] == 300


async def test_a_failing_model_rests_longer_each_time_and_recovers(room, groq, enable, clock):
    await enable(tiers=("quality",))
    models, rests = Models(room), []
    groq.script += [*[Refused(500, "Internal Server Error")] * 3, YES]
    for _ in range(3):
        miss = await models.ask(ask())
        assert await models.ask(ask()) == replace(miss, attempts=())
        rests.append((miss.retry_at - clock.now()).total_seconds())
        clock.moment = miss.retry_at
    assert rests == [60, 120, 240]
    assert isinstance(await models.ask(ask()), Answer)
    assert not any(standing.trouble for standing in await standings(room))


async def test_a_request_that_is_too_large_shrinks_and_stays_small(groq, models, clock):
    groq.limits["TPM"] = 2000
    groq.script += [YES, YES]
    big = ask(pieces=(Piece("report", "word " * 2400, required=True),), context_tokens=4000)
    for _ in range(2):
        assert (await models.ask(big)).model == f"groq/{QUALITY}"
        clock.moment += timedelta(minutes=1)
    assert groq.statuses == [413, 200, 200]


async def test_a_cap_on_output_lowers_the_reply_and_is_not_waited_for(groq, models):
    said = "Request too large on output tokens per minute (OTPM): Limit 300, Requested 500"
    groq.script += [Refused(429, said), YES]
    assert (await models.ask(ask())).model == f"groq/{QUALITY}"
    assert [request["max_completion_tokens"] for request in groq.requests] == [500, 300]


async def test_a_refused_schema_gives_way_to_plainer_modes_which_are_remembered(groq, models):
    groq.script += [
        Refused(400, "invalid schema for response format: minItems is not supported"),
        Refused(400, "This response_format is not supported"),
        YES,
        YES,
    ]
    assert [(await models.ask(ask())).value.word for _ in range(2)] == ["yes", "yes"]
    modes = [request.get("response_format", {}).get("type") for request in groq.requests]
    assert modes == ["json_schema", "json_object", None, None]
    assert '"word"' in groq.requests[-1]["messages"][0]["content"]


async def test_an_unusable_reply_is_tried_on_the_next_model_only(groq, models):
    groq.script += ['{"word": "ye', "<think>Hm.</think>", YES]
    assert (await models.ask(ask())).kind == "unusable"
    assert [request["model"] for request in groq.requests] == [QUALITY, FAST]


async def test_a_silent_provider_times_out(room, groq, enable, monkeypatch):
    monkeypatch.setenv("NIGHTDESK_PROVIDERS__GROQ__TIMEOUT_SECONDS", "0.1")
    await enable(tiers=("quality",))
    over = threading.Event()
    groq.script.append(lambda: over.wait() and YES)
    miss = await Models(room).ask(ask())
    over.set()
    assert "timeout" in miss.reason


@pytest.mark.parametrize("provider", ["groq", "llamacpp"])
async def test_a_provider_that_cannot_be_reached_raises_nothing(
    room, groq, enable, clock, monkeypatch, provider
):
    with Groq() as stopped:
        await enable(provider)
    variable = f"{provider.upper()}_BASE_URL"
    mistyped = dict.fromkeys(
        ("http://127.0.0.1:port", "http://127.0.0.1:99999", "127.0.0.1"), variable
    )
    for url, named in ({stopped.url: "network"} | mistyped).items():
        clock.moment += timedelta(hours=1)
        monkeypatch.setenv(variable, url)
        assert named in (await Models(room).ask(ask())).reason


async def test_a_whole_answer_that_the_servers_validator_refused_is_still_read(groq, models):
    groq.script.append(Refused(400, "Too long.", "json_validate_failed", failed_generation=YES))
    assert (await models.ask(ask())).value.word == "yes"


def test_an_answer_may_come_in_blocks_after_its_reasoning():
    blocks = [{"type": "thinking", "thinking": []}, {"type": "text", "text": YES}]
    response = httpx.Response(200, json={"choices": [{"message": {"content": blocks}}]})
    prompt = Prompt("", "", "text", {}, 10, 20)
    assert understand(response, ModelSettings.load().providers["compatible"], prompt).text == YES
