"""A charter as the YAML that an operator edits."""

import difflib
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from shared.charter import Cadence, Charter, Standards
from shared.errors import NightdeskError

MOST_BYTES = 256 << 10
DEEPEST = 8
_FAULTS_SHOWN = 8
_KEYS = {
    (): Charter.model_fields,
    ("standards",): Standards.model_fields,
    ("cadence",): Cadence.model_fields,
}
_UNSEEN = {"\t": "tab", "\xa0": "no-break space"}
_Place = tuple[str | int, ...]


class BadCharter(NightdeskError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The charter was not changed. {cause}")


def as_yaml(charter: Charter) -> str:
    plain = charter.model_dump(mode="json")
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=100)


def from_yaml(document: bytes) -> Charter:
    """The whole charter: a key that is left out takes its default, or is asked for."""
    lines: dict[_Place, int] = {}
    plain = _plain(_parse(document), (), lines)
    try:
        charter = Charter.model_validate(plain, extra="forbid")
    except ValidationError as error:
        # A misspelt key also leaves the right one missing, and is the fault to read first.
        faults = sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise BadCharter(" ".join(_say(fault, lines) for fault in faults[:_FAULTS_SHOWN])) from None
    for number, feed in enumerate(charter.feeds):
        if not feed.lower().startswith(("http://", "https://")):
            raise BadCharter(f"Line {lines['feeds', number]}: a feed is an http(s) URL.")
    return charter


def _parse(document: bytes) -> yaml.MappingNode:
    if len(document) > MOST_BYTES:
        raise BadCharter(f"It is over {MOST_BYTES:,} bytes.")
    try:
        depth = 0
        for event in yaml.parse(document, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST or isinstance(event, yaml.AliasEvent):
                raise BadCharter(f"It may hold no *alias, and nothing nested over {DEEPEST} deep.")
        root = yaml.compose(document, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise BadCharter(_not_yaml(error)) from None
    except yaml.reader.ReaderError as error:
        raise BadCharter(f"It is not UTF-8 text, at byte {error.position}.") from None
    except (ValueError, OverflowError):
        raise BadCharter("It is not YAML: an escape such as \\U names no character.") from None
    if not isinstance(root, yaml.MappingNode):
        raise BadCharter("It must hold keys such as `voice:`. Start from the present charter.")
    return root


def _not_yaml(error: yaml.MarkedYAMLError) -> str:
    mark, cause = error.problem_mark, ", ".join(filter(None, (error.context, error.problem)))
    text = (mark and mark.buffer) or ""
    unseen = (f" Type a plain space for each {name}." for c, name in _UNSEEN.items() if c in text)
    return f"{f'Line {mark.line + 1}' if mark else 'It'} is not YAML: {cause}.{''.join(unseen)}"


def _plain(node: yaml.Node, place: _Place, lines: dict[_Place, int]) -> Any:
    """Scalars stay text until the charter says otherwise, so `no` and `3.10` are as typed."""
    lines.setdefault(place, node.start_mark.line + 1)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*place, n), lines) for n, item in enumerate(node.value)]
    if not isinstance(node, yaml.MappingNode):
        return node.value
    found = {}
    for key, value in node.value:
        name, line = str(key.value), key.start_mark.line + 1
        if (*place, name) in lines:
            raise BadCharter(f"Line {line}: {name[:60]!r} is given twice.")
        lines[*place, name] = line
        if value.value not in ("", "~", "null") or name not in _KEYS.get(place, ()):  # type: ignore[arg-type]
            found[name] = _plain(value, (*place, name), lines)
    return found


def _say(fault: ErrorDetails, lines: dict[_Place, int]) -> str:
    place = fault["loc"]
    where = f"Line {lines[place]}: " if place in lines else ""
    name = ".".join(part for part in place if isinstance(part, str))[:60]
    if fault["type"] == "extra_forbidden":
        known = _KEYS.get(place[:-1], {})  # type: ignore[arg-type]
        near = difflib.get_close_matches(str(place[-1])[:60].lower(), known, 1)
        hint = f"Did you mean {near[0]!r}?" if near else f"It may hold {', '.join(known)}."
        return f"{where}a charter has no key {name!r}. {hint}"
    if fault["type"] == "string_type" and isinstance(fault["input"], dict):
        return f"{where}{name}: put quotes around text that holds a colon."
    return f"{where}{name}: {fault['msg'].replace('Tuple', 'List').replace('tuple', 'list')}."
