from datetime import timedelta

import pytest

from shared.events.models import ModelsDisabled
from shared.models.checkup import check_models
from shared.models.providers import ModelSettings
from shared.models.router import Models
from tests.models.asks import LONG, QUESTIONS, YES, ask, row, rows, state
from tests.models.conftest import STAND_INS
from tests.standins.chat import USED, anthropic_error, google_error, message
from tests.standins.groq import FAST, QUALITY
from tests.standins.server import KEY, Refused

DAY, UNTIL_PACIFIC_MIDNIGHT, CYCLE, MENDED = 86_400, 23 * 3600, 900, None


def quota(period, limit=20):
    said = f"You exceeded your current quota. limit: {limit}. Please retry in 26.5s."
    violations = [{"quotaId": f"GenerateRequests{period}PerProjectPerModel-FreeTier"}]
    return google_error(429, "RESOURCE_EXHAUSTED", said, {"violations": violations})


def invalid(said):
    return anthropic_error(400, "invalid_request_error", said)


def stopped(reason):
    return Refused(200, body=message(YES, reason))


ERRORS = {
    "gemini": [
        (quota("PerMinute"), "minute_limit", 26.5),
        (quota("PerDay"), "day_limit", UNTIL_PACIFIC_MIDNIGHT),
        (quota("PerMinute", limit=0), "day_limit", UNTIL_PACIFIC_MIDNIGHT),
        (google_error(400, "INVALID_ARGUMENT", "Please pass a valid API key."), "denied", 60),
        (
            google_error(404, "NOT_FOUND", "models/x is not found for API version v1"),
            "retired",
            DAY,
        ),
        (google_error(404, "NOT_FOUND", "It is no longer available to new users."), "retired", DAY),
        (google_error(503, "UNAVAILABLE", "The model is overloaded."), "http_error", 60),
        (
            google_error(400, "INVALID_ARGUMENT", "The input token count (9) exceeds the maximum"),
            "too_large",
            MENDED,
        ),
    ],
    "openai": [
        (
            Refused(429, "Rate limit on tokens per min (TPM). Please try again in 1.5s."),
            "minute_limit",
            1.5,
        ),
        (
            Refused(429, "Rate limit on requests per day (RPD). Please try again in 7m12s."),
            "day_limit",
            432,
        ),
        (Refused(429, "You exceeded your current quota.", "insufficient_quota"), "denied", 60),
        (Refused(404, "The model has been deprecated.", "model_not_found"), "retired", DAY),
        (
            Refused(200, body={"choices": [{"message": {"content": YES, "refusal": "No."}}]}),
            "unusable",
            CYCLE,
        ),
        (Refused(400, "Your input is too long.", "context_length_exceeded"), "too_large", MENDED),
        (Refused(400, "Invalid schema for response_format 'reply'."), "mode_refused", MENDED),
    ],
    "anthropic": [
        (
            anthropic_error(429, "rate_limit_error", "Over the limit.", {"retry-after": "9"}),
            "minute_limit",
            9,
        ),
        (anthropic_error(529, "overloaded_error", "Overloaded"), "http_error", 60),
        (anthropic_error(404, "not_found_error", "model: claude-haiku-5-5"), "retired", DAY),
        (anthropic_error(401, "authentication_error", "invalid x-api-key"), "denied", 60),
        (stopped("max_tokens"), "unusable", CYCLE),
        (stopped("refusal"), "unusable", CYCLE),
        (stopped("schema_enforcement_failed"), "unusable", CYCLE),
        (invalid("Your credit balance is too low to access the API."), "denied", 60),
        (invalid("prompt is too long: 9 tokens > 8 maximum"), "too_large", MENDED),
        (invalid("output_config.format: not supported on this model"), "mode_refused", MENDED),
    ],
    "ollama": [
        (
            Refused(404, 'model "llama3.2" not found, try pulling it first', "model_not_found"),
            "http_error",
            60,
        ),
        (Refused(500, body={"error": "model requires more system memory"}), "http_error", 60),
    ],
    "llamacpp": [
        (Refused(503, "Loading model", 503), "http_error", 60),
        (Refused(400, "the request exceeds the available context size", 400), "too_large", MENDED),
        (
            Refused(400, 'Either "json_schema" or "grammar" can be specified'),
            "mode_refused",
            MENDED,
        ),
    ],
    "compatible": [
        (Refused(502, body=b"<html>Bad Gateway</html>"), "http_error", 60),
        (Refused(429, body=[]), "minute_limit", 60),
        (Refused(402, "Insufficient credits", 402), "denied", 60),
    ],
}


@pytest.mark.parametrize("provider", ERRORS)
async def test_a_preset_is_understood_by_its_api_and_understands_its_errors(
    room, serve, enable, clock, provider
):
    api, models = serve(provider), Models(room)
    await enable(provider, tiers=("quality",))
    api.script.append(rows(row("story 1", reason="It opened.")))
    answer = await models.evaluate(state(reason="Why."), QUESTIONS)
    assert answer.findings["story 1"].reason == "It opened."
    assert [attempt.tokens for attempt in answer.attempts] == [USED]
    for error, outcome, wait in ERRORS[provider]:
        clock.moment += timedelta(days=2)
        api.script += [error] if wait else [error, YES]
        result = await models.ask(ask(pieces=LONG))
        assert [a.outcome for a in result.attempts] == ([outcome] if wait else [outcome, "ok"])
        assert not wait or result.retry_at == clock.now() + timedelta(seconds=wait), outcome


async def test_no_provider_is_checked_or_called_without_a_record(room, groq, serve, enable, clock):
    apis = {"groq": groq} | {provider: serve(provider) for provider in STAND_INS}
    assert apis.keys() == ModelSettings.load().providers.keys()
    await enable("gemini", expires=clock.now())
    await enable("openai")
    await room.operator.append("operator", ModelsDisabled(provider="openai", by="test", why=""))
    assert await check_models(room) == []
    assert (await Models(room).evaluate(state(), QUESTIONS)).cause == "not_enabled"
    assert (await Models(room).ask(ask())).cause == "not_enabled"
    assert not any(api.visits for api in apis.values())

    for provider in apis:
        await enable(provider)
    checked = await check_models(room)
    assert [checkup for checkup in checked if not checkup.ok] == []
    assert {checkup.provider for checkup in checked} == apis.keys()
    assert all(len(api.visits) == 1 and not api.requests for api in apis.values())


async def test_a_check_names_a_retired_model_a_wrong_key_and_a_missing_one(
    room, groq, serve, enable, monkeypatch
):
    groq.models.remove(QUALITY)
    serve("openai").models = [{"id": "gpt-6-luna", "shutdown_date": "2026-03-01"}]
    serve("ollama").models = []
    serve("anthropic"), serve("gemini")
    monkeypatch.setenv("ANTHROPIC_API_KEY", f"{KEY}-old")
    monkeypatch.delenv("GEMINI_API_KEY")
    for provider in ("groq", "openai", "ollama", "anthropic", "gemini", "compatible"):
        await enable(provider, tiers=("quality",))
    assert {c.provider: c.detail for c in await check_models(room) if not c.ok} == {
        "groq": f"not listed, so retired or misnamed; the server has {FAST}",
        "openai": "its shutdown date is 2026-03-01",
        "ollama": "not listed, so retired or misnamed; the server has none",
        "anthropic": "HTTP 401: invalid x-api-key",
        "gemini": "GEMINI_API_KEY is not set",
        "compatible": "COMPATIBLE_BASE_URL is not set",
    }


def test_a_local_model_is_named_by_one_variable(monkeypatch):
    monkeypatch.setenv("OLLAMA_MODEL", " qwen:8b\r")
    assert ModelSettings.load().providers["ollama"].models["local"].name == "qwen:8b"
