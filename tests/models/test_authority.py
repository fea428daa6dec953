import asyncio
import subprocess
import sys
from datetime import datetime, timedelta

import pytest

from nightdesk.commands import models as command
from shared.errors import NightdeskError
from shared.events.models import ModelsDisabled
from shared.models.hints import unused_keys
from shared.models.providers import ModelSettings
from shared.models.router import Models
from shared.state.operator import Operator
from tests.models.asks import YES, ask
from tests.standins.groq import FAST, KEY
from tests.standins.server import Refused


async def test_nothing_is_sent_without_a_record_in_force(room, groq, enable, clock):
    models = Models(room)

    async def forbidden():
        return not await models.enabled("draft") and (await models.ask(ask())).kind == "not_enabled"

    assert await forbidden()
    await enable(expires=clock.now() + timedelta(hours=1))
    assert await models.enabled("draft")
    clock.moment += timedelta(hours=1)
    assert await forbidden()
    await enable(expires=datetime.fromisoformat("2099-01-01"))
    assert await forbidden()
    await enable()
    await room.operator.append("operator", ModelsDisabled(provider="groq", by="test", why=""))
    assert await forbidden()
    assert groq.requests == []


async def test_disabling_a_provider_stops_a_fallback_under_way(room, groq, models):
    loop = asyncio.get_running_loop()

    def disabled_meanwhile():
        record = room.operator.append("operator", ModelsDisabled(provider="groq", by="t", why=""))
        asyncio.run_coroutine_threadsafe(record, loop).result()
        return Refused(500, "Internal Server Error")

    groq.script += [disabled_meanwhile, YES]
    assert (await models.ask(ask())).kind == "unavailable"
    assert len(groq.requests) == 1


async def test_only_the_granted_tier_is_called(room, groq, enable):
    await enable(tiers=("fast",))
    groq.script.append(YES)
    assert (await Models(room).ask(ask())).model == f"groq/{FAST}"


async def test_a_missing_or_mangled_key_is_named(models, groq, monkeypatch):
    monkeypatch.setenv("GROQ_API_KEY", f"“{KEY}”")
    assert "curly quote" in (await models.ask(ask())).reason
    monkeypatch.delenv("GROQ_API_KEY")
    assert "GROQ_API_KEY is not set" in (await models.ask(ask())).reason
    assert groq.requests == []


def test_a_key_in_dotenv_that_is_not_enabled_names_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert unused_keys(Operator()) == []
    (tmp_path / ".env").write_text(f'export GROQ_API_KEY="{KEY}"\r\n', encoding="utf-8-sig")
    (hint,) = unused_keys(Operator())
    assert hint.endswith("nightdesk models enable groq")


async def test_the_operator_enables_lists_and_disables(room, settings, groq, capsys):
    await command.enable("Groq", tier=("fast",), daily_tokens=900, why="trial", data=settings.data)
    grant = (await room.operator.read()).models["groq"]
    assert (grant.tiers, grant.daily_tokens, grant.why) == (("fast",), 900, "trial")
    assert unused_keys(room.operator.state) == []
    await command.list_models(data=settings.data)
    assert "groq: enabled; fast, 900 tokens a day" in capsys.readouterr().out
    await command.disable("groq", data=settings.data)
    assert (await room.operator.read()).models == {}
    with pytest.raises(NightdeskError, match="Try groq, gemini"):
        await command.enable("grok", data=settings.data)


def test_an_override_changes_one_field_and_a_misspelt_one_is_named(monkeypatch):
    monkeypatch.setenv("NIGHTDESK_PROVIDERS__GROQ__MODELS__FAST__NAME", "successor")
    fast = ModelSettings.load().providers["groq"].models["fast"]
    assert (fast.name, fast.limits["tokens_per_minute"]) == ("successor", 8000)
    monkeypatch.setenv("NIGHTDESK_PROVIDERS__GROQ__TIMEOUT", "5")
    with pytest.raises(NightdeskError, match=r"NIGHTDESK_PROVIDERS: groq\.timeout"):
        ModelSettings.load()


def test_a_wire_with_no_model_does_not_load_the_sdk():
    code = "import sys, shared.models.router; sys.exit('groq' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
