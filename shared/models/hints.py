"""A key alone allows nothing, so the operator is told what would."""

import shlex
from pathlib import Path

from shared.models.providers import ModelSettings
from shared.state.operator import Operator


def unused_keys(operator: Operator, data: Path | None = None) -> list[str]:
    """Without its folder, the command would enable the provider on some other wire."""
    where = f" --data {shlex.quote(str(data))}" if data else ""
    return [
        f"{provider.key_variable} is set, but {name} is not enabled, so it will not be called. "
        f"To use it: nightdesk models enable {name}{where}"
        for name, provider in ModelSettings.load().providers.items()
        if provider.key
        and provider.key_source == provider.key_variable
        and name not in operator.models
    ]
