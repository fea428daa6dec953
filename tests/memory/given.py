"""Dispatches of an invented wire, as the events that file them."""

from datetime import UTC, datetime, timedelta

from services.memory.design import DEFAULT
from services.memory.records import records_of
from services.memory.shelf import BUDGET, Shelf
from shared.embeddings import embedder
from shared.entry import AGENT_PREFIX, Entry
from shared.events.stances import StanceReversed, StanceTaken
from shared.events.writer import Passage, Published, Sentence
from shared.recall import Question
from shared.settings import Settings

MONDAY = datetime(2026, 3, 2, 9, tzinfo=UTC)
AGROUND = "Container ship runs aground and blocks Verrow Canal"
QUEUE = "Agents count {} vessels waiting at the entrances of the Verrow Canal."
GLOOM = "The Verrow Canal will stay shut for months."
RELIEF = "The Verrow Canal is far sturdier than it looked."


def published(post, title, *facts, outlet="Ledger", **more):
    url = f"https://news.example/{post}"
    return Published(
        id=post,
        beat="canals",
        title=title,
        text=" ".join(facts),
        rationale="It stood alone.",
        sources=(url,),
        sentences=tuple(Sentence(text=fact, kind="fact", passages=(0,)) for fact in facts),
        passages=(Passage(url=url, publisher=outlet, text=" ".join(facts)),),
        author="house",
        **{"story": post} | more,
    )


GROUNDING = (published("p1", AGROUND, QUEUE.format(64)), StanceTaken(post="p1", text=GLOOM))
REOPENING = (
    published("p2", "Verrow Canal reopens", QUEUE.format(12), kind="follow_up", refers_to="p1"),
    StanceReversed(post="p2", text=RELIEF, stance="p1", was=GLOOM, admission="That was wrong."),
)


def shelf_of(*filings, budget=BUDGET, by="us"):
    """One filing a day, from Monday."""
    shelf = Shelf("us", DEFAULT, embedder(Settings().embedding_model).vector, budget)
    for day, events in enumerate(filings):
        chain = {"seq": day, "cause": "draft", "by": "", "prev": "", "events": events}
        at = MONDAY + timedelta(days=day)
        shelf.remember(records_of(Entry(subject=AGENT_PREFIX + by, at=at, **chain)))
    return shelf


def ask(shelf, query, days=5, **more):
    question = Question(query=query, **{"limit": 10} | more)
    return shelf.recall(question, MONDAY + timedelta(days=days))


def texts(answer, kind=None):
    return [memory.text for memory in answer.memories if kind in (None, memory.kind)]
