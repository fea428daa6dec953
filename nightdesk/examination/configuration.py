"""The settings, as each service would find them."""

import os
from collections.abc import Iterator
from difflib import get_close_matches

from dotenv import dotenv_values

from nightdesk.examination.findings import Finding
from services.discovery.settings import SourceSettings
from services.writer.check.settings import EntailmentSettings
from shared.errors import NightdeskError
from shared.exposure import is_loopback, require_terms
from shared.models.providers import ModelSettings
from shared.settings import PREFIX, Settings

SHORTEST_TOKEN = 16
_KINDS = (Settings, SourceSettings, ModelSettings, EntailmentSettings)
_FAMILIES = (f"{PREFIX}DELIVER_", f"{PREFIX}PROVIDERS__")


def of_settings() -> Iterator[Finding]:
    for kind in _KINDS:
        try:
            kind.load()
        except NightdeskError as error:
            yield Finding("FAIL", "settings", str(error))
    known = [PREFIX + name.upper() for kind in _KINDS for name in kind.model_fields]
    given = {name.upper() for name in (*os.environ, *dotenv_values(".env", encoding="utf-8-sig"))}
    for name in sorted(given.difference(known)):
        if name.startswith(PREFIX) and not name.startswith(_FAMILIES):
            hint = "".join(
                f" Did you mean {near}?" for near in get_close_matches(name, known, 1, 0.85)
            )
            yield Finding("warn", "settings", f"Nothing reads {name}.{hint}")


def of_terms(settings: Settings) -> Finding:
    try:
        require_terms(settings)
    except NightdeskError as error:
        return Finding("FAIL", "gateway", str(error))
    if 0 < len(settings.token) < SHORTEST_TOKEN:
        return Finding("warn", "gateway", "The operator's token is short enough to be guessed.")
    reach = "Loopback only" if is_loopback(settings.host) else f"On {settings.host}"
    door = "needs the token" if settings.init == "token" else "is open"
    hint = "`nightdesk doctor URL` checks it as an evaluator would."
    return Finding("ok", "gateway", f"{reach}; init {door}. {hint}")
