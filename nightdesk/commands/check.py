"""`nightdesk check`: the writer's fact check, on claims of your own."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from services.discovery.archive import lines_of, record_of
from services.discovery.items import Unusable
from services.writer.check import findings
from services.writer.check.local import local_judge
from services.writer.check.settings import EntailmentSettings
from shared.errors import NightdeskError

MOST_CHARACTERS = {"claim": 20_000, "source": 500_000}
AT_ONCE = 100


def check(file: Path, /, *, entailment: Literal["none", "local"] = "none") -> None:
    """For each {"source", "claim"} line, print {"supported", "findings"}.

    Parameters
    ----------
    file
        A JSON Lines file.
    entailment
        With `local`, a model on this machine also judges each claim that passes the rules.
    """
    if not (facts := list(_facts(file))):
        raise NightdeskError(f"{file} holds no claims.")
    model = EntailmentSettings.load().entailment_model if entailment == "local" else None
    for start in range(0, len(facts), AT_ONCE):
        batch = facts[start : start + AT_ONCE]
        found = {fact: findings(*fact) for fact in batch}
        if model:
            passed = [fact for fact in found if not found[fact]]
            found.update(zip(passed, local_judge(model).findings(passed), strict=True))
        for fact in batch:
            print(json.dumps({"supported": not found[fact], "findings": found[fact]}), flush=True)


def _facts(file: Path) -> Iterator[tuple[str, str]]:
    """A bad line stops the run, since answers are matched to claims by their order."""
    try:
        for number, _, raw in lines_of(file):
            try:
                given = {key.strip().lower(): value for key, value in record_of(raw).items()}
                yield _text(given, "claim"), _text(given, "source")
            except Unusable as cause:
                raise NightdeskError(f"{file}, line {number}: {cause}.") from None
    except OSError as error:
        raise NightdeskError(f"Cannot read {file}: {error.strerror}.") from None


def _text(given: dict[str, Any], key: str) -> str:
    if not isinstance(text := given.get(key), str):
        raise Unusable(f'"{key}" is missing, or is not text')
    if len(text) > MOST_CHARACTERS[key]:
        raise Unusable(f'"{key}" is longer than {MOST_CHARACTERS[key]:,} characters')
    if not text.strip():
        raise Unusable(f'"{key}" is blank')
    # JSON can spell half of a surrogate pair, which no tokenizer accepts.
    return text.encode(errors="replace").decode()
