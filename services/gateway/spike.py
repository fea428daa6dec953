"""What an agent has refused. A running story is judged again and again, and shows only once."""

from typing import NamedTuple

import msgspec

from services.gateway.projection import KEPT
from services.gateway.views import Stamped, Views, latest
from shared.events.editor import Held, Selected, Spiked
from shared.events.writer import DraftRefused

Judged = Stamped[Spiked | Held | Selected | DraftRefused]
_REFUSALS = (Spiked.__name__, DraftRefused.__name__)
_FIRST_LOOK = 250


class _About(msgspec.Struct):
    type: str
    story: str


class _Skimmed(msgspec.Struct):
    event: _About


_skim = msgspec.json.Decoder(_Skimmed).decode


class Spike(NamedTuple):
    verdicts: list[Stamped[Spiked | DraftRefused]]
    """Newest first."""
    more: bool


async def spike_of(views: Views, agent_id: str, page: int = 1, size: int = 12) -> Spike:
    """A story that was spiked and has since been held or chosen is off the spike."""
    for depth in (_FIRST_LOOK, KEPT["verdicts"]):
        _, (stored,) = await views.agent(agent_id, latest("verdicts", agent_id, depth))
        refused = [raw for kind, raw in _last_words(stored).values() if kind in _REFUSALS]
        if len(refused) > page * size or len(stored) < depth:
            break
    shown = refused[(page - 1) * size : page * size]
    read = Stamped[Spiked | DraftRefused].model_validate_json
    return Spike([read(raw) for raw in shown], more=len(refused) > page * size)


async def last_verdicts(views: Views, agent_id: str, stories: list[str]) -> dict[str, Judged]:
    """Of those stories that were judged lately."""
    _, (stored,) = await views.agent(agent_id, latest("verdicts", agent_id, _FIRST_LOOK))
    last = _last_words(stored)
    return {story: Judged.model_validate_json(last[story][1]) for story in stories if story in last}


def _last_words(stored: list[bytes]) -> dict[str, tuple[str, bytes]]:
    """The kind and the bytes of each story's latest verdict, newest first."""
    last: dict[str, tuple[str, bytes]] = {}
    for raw in reversed(stored):
        about = _skim(raw).event
        last.setdefault(about.story, (about.type, raw))
    return last
