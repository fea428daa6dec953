"""Compiles an Ask into a prompt that fits a budget, with outside text fenced as data."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from shared.events.models import Limit, Mode
from shared.models.asking import Ask, Piece
from shared.models.providers import Model
from shared.models.schema import strict_schema
from shared.text.prose import BYTES_PER_TOKEN, tokens_in

SHORTEST_PIECE = 20
"""In tokens. A required piece cut shorter than this says nothing."""
FENCE = Path(__file__).with_name("fence.txt").read_text("utf-8").strip()
_CEILINGS: tuple[Limit, ...] = ("tokens_per_request", "tokens_per_minute")
# Anything that could close the fence or pass for a chat template's marker. `p < 0.05` stays.
_TAG = re.compile(r"<(?! ?[\d=$])")


@dataclass(frozen=True)
class Prompt:
    system: str
    user: str
    mode: Mode
    schema: dict[str, Any]
    """The shape of the reply: a JSON Schema, or for a decision model its questions."""
    reply_tokens: int
    tokens: int
    """The most that the call should cost, reply included."""


def compile_prompt(
    ask: Ask[Any], model: Model, limits: Mapping[Limit, int], mode: Mode
) -> Prompt | None:
    """None if the limits leave no room for what is required."""
    schema = strict_schema(ask.shape)
    spelt = json.dumps(schema, separators=(",", ":"))
    reply = ask.reply_tokens + model.reasoning_tokens
    reply = min(reply, limits.get("tokens_per_reply", reply))
    system, task = f"{ask.rules.strip()}\n\n{FENCE}", ask.task.strip()
    ours, beside = tokens_in(system + task), tokens_in(spelt) + reply
    # Providers count the cap on the reply against the minute, so no wait admits a larger request.
    ceilings = (n for name, n in limits.items() if name in _CEILINGS)
    room = min([ask.context_tokens, *(ceiling - beside for ceiling in ceilings)]) - ours
    if (material := fenced_within(ask.pieces, room)) is None:
        return None
    if mode != "json_schema":
        system += f"\nIt must match this JSON Schema: {spelt}"
    return Prompt(system, material + task, mode, schema, reply, ours + tokens_in(material) + beside)


def fenced_within(pieces: Sequence[Piece], room: int) -> str | None:
    kept = _fit(pieces, room)
    return None if kept is None else "".join(map(_fenced, kept))


def _fenced(piece: Piece) -> str:
    return f'<data label="{piece.label}">\n{piece.text}\n</data>\n'


def _cost(piece: Piece) -> int:
    return tokens_in(_fenced(piece))


def _inert(piece: Piece) -> Piece:
    label = re.sub(r'[\s"<>]+', " ", piece.label)[:100].strip()
    return replace(piece, label=label, text=_TAG.sub("‹", piece.text.strip()))


def _fit(offered: Sequence[Piece], room: int) -> list[Piece] | None:
    """Required pieces share the room first; the rest enter by use per token. Order is kept."""
    pieces = dict(enumerate(map(_inert, offered)))
    required = sorted((i for i in pieces if pieces[i].required), key=lambda i: _cost(pieces[i]))
    kept: dict[int, Piece] = {}
    for done, index in enumerate(required):
        if not (piece := _cut(pieces[index], room // (len(required) - done))):
            return None
        kept[index] = piece
        room -= _cost(piece)
    seen = {"", *(_wording(piece) for piece in kept.values())}
    for index in sorted(pieces, key=lambda i: -pieces[i].use / _cost(pieces[i])):
        piece = pieces[index]
        if index not in kept and _cost(piece) <= room and _wording(piece) not in seen:
            kept[index] = piece
            seen.add(_wording(piece))
            room -= _cost(piece)
    return [kept[index] for index in sorted(kept)] if room >= 0 else None


def _wording(piece: Piece) -> str:
    return " ".join(piece.text.casefold().split())


def _cut(piece: Piece, room: int) -> Piece | None:
    """At a space where there is one, so that half a number never passes for the whole."""
    if _cost(piece) <= room:
        return piece
    room -= _cost(replace(piece, text="…"))
    if room < SHORTEST_PIECE:
        return None
    start = piece.text.encode(errors="replace")[: room * BYTES_PER_TOKEN].decode(errors="ignore")
    whole_words = start.rpartition(" ")[0]
    return replace(piece, text=(whole_words if len(whole_words) > len(start) / 2 else start) + "…")
