"""An agent's dispatches as a reader asks for them: a page, a search, or one with its history."""

from datetime import datetime
from typing import NamedTuple

import msgspec

from services.gateway.projection import Card
from services.gateway.refusals import Refusal
from services.gateway.search import MOST_QUERY, needles
from services.gateway.views import Row, Stamped, Views, latest
from shared.events.editor import Selected
from shared.events.writer import Published

_cards = msgspec.json.Decoder(list[Card]).decode


class Filing(NamedTuple):
    number: int
    """Counts from 1 on each wire, and never changes."""
    at: datetime
    post: Published
    earlier: dict[str, Card]
    """What it follows up, corrects or recalls, by id."""
    later: list[Card]
    """Its follow-ups and corrections, oldest first."""


class Leaf(NamedTuple):
    agent: Row
    filings: list[Filing]
    """Newest first."""
    total: int
    """Of all that match, on this leaf or not."""
    older: int | None
    """The `before` of the next leaf, if there is one."""
    newer: int | None
    """The `before` of the previous leaf, if there is one."""


async def leaf(
    views: Views, agent_id: str, query: str = "", before: int | None = None, size: int = 10
) -> Leaf:
    """Paged by dispatch number, so that a new dispatch never shifts a page under its reader."""
    if len(query) > MOST_QUERY:
        raise Refusal(400, "query_too_long", f"A search may have {MOST_QUERY} characters at most.")
    asked = (latest(name, agent_id) for name in (("cards", "terms") if query else ("cards",)))
    agent, (cards, *index) = await views.agent(agent_id, *asked)
    numbers = _matching(index[0], query) if query else list(range(1, len(cards) + 1))
    end = sum(number < before for number in numbers) if before else len(numbers)
    shown, ahead = numbers[max(end - size, 0) : end], numbers[end : end + size]
    return Leaf(
        agent,
        await _filings(views, agent_id, shown[::-1], cards_in(cards)),
        total=len(numbers),
        older=shown[0] if end > size else None,
        newer=ahead[-1] + 1 if ahead else None,
    )


async def filing(views: Views, agent_id: str, post_id: str) -> tuple[Row, Filing]:
    agent, (stored,) = await views.agent(agent_id, latest("cards", agent_id))
    cards = cards_in(stored)
    numbers = [number for number, card in enumerate(cards, 1) if card.id == post_id]
    if not numbers:
        raise Refusal(404, "unknown_dispatch", "This wire has no dispatch with that id.")
    return agent, (await _filings(views, agent_id, numbers, cards))[0]


async def selection_of(views: Views, agent_id: str, filed: Filing) -> Selected | None:
    """The verdict that sent it to the writer. A correction has none."""
    if filed.post.kind == "correction":
        return None
    _, (stored,) = await views.agent(
        agent_id, latest("selections", f"{agent_id}:{filed.post.story}")
    )
    verdicts = map(Stamped[Selected].model_validate_json, reversed(stored))
    return next((verdict.event for verdict in verdicts if verdict.at <= filed.at), None)


def cards_in(stored: list[bytes]) -> list[Card]:
    return _cards(b"[%b]" % b",".join(stored))


def _matching(index: list[bytes], query: str) -> list[int]:
    wanted = [needle.encode() for needle in needles(query)]
    return [n for n, line in enumerate(index, 1) if wanted and all(w in line for w in wanted)]


async def _filings(
    views: Views, agent_id: str, numbers: list[int], cards: list[Card]
) -> list[Filing]:
    _, stored = await views.agent(
        agent_id, *(("LINDEX", f"dispatches:{agent_id}", str(number - 1)) for number in numbers)
    )
    by_id, sequels = {card.id: card for card in cards}, [card for card in cards if card.refers_to]
    found = []
    for number, raw in zip(numbers, stored, strict=True):
        filed = Stamped[Published].model_validate_json(raw)
        post = filed.event
        cited = (post.refers_to, *(sentence.recalls for sentence in post.sentences))
        earlier = {one: by_id[one] for one in cited if one and one in by_id}
        later = [card for card in sequels if card.refers_to == post.id]
        found.append(Filing(number, filed.at, post, earlier, later))
    return found
