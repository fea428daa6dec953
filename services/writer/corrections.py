"""Files a correction as a new post, when a source has changed under a dispatch."""

import uuid
from collections.abc import Iterator
from datetime import datetime

from services.writer.check import findings
from services.writer.check.callbacks import RECORD
from services.writer.correction_copy import copy, rationale, record
from shared.events import Event
from shared.events.corrections import CorrectionRefused
from shared.events.editor import HOUSE
from shared.events.writer import Passage, Published, Sentence
from shared.journal import Journal
from shared.state.agent import Agent
from shared.state.corrections import Watch

_CORRECTIONS = uuid.uuid5(uuid.NAMESPACE_URL, "nightdesk:correction")


async def file_corrections(journal: Journal[Agent]) -> None:
    """It needs no model, so the conditional append is all the lease that it takes."""
    while _owing(await journal.read()) and await journal.decide("correction", next_correction):
        pass


def next_correction(agent: Agent, _now: datetime) -> list[Event]:
    if not (watch := _owing(agent)):
        return []
    post = str(uuid.uuid5(_CORRECTIONS, f"{agent.id} {agent.seq + 1}"))
    full = _correction(post, watch, in_full=True)
    if not (found := tuple(_findings(full, watch))):
        return [full]
    bare = _correction(post, watch, in_full=False)
    if left := tuple(_findings(bare, watch)):
        return [CorrectionRefused(post=watch.post.id, findings=left)]
    return [bare.model_copy(update={"repaired": found})]


def _owing(agent: Agent) -> Watch | None:
    watches = agent.corrections.watches.values()
    return next((watch for watch in watches if watch.owed and agent.working), None)


def _correction(post: str, watch: Watch, *, in_full: bool) -> Published:
    original, sentences = watch.post, tuple(copy(watch, in_full=in_full))
    passages = tuple(
        Passage(
            url=change.url, publisher=original.passages[change.passage].publisher, text=change.text
        )
        for change in watch.owed
    )
    return Published(
        id=post,
        story=original.story,
        kind="correction",
        refers_to=original.id,
        beat=original.beat,
        title=f"Correction: {original.title}",
        text=" ".join(sentence.text for sentence in sentences),
        rationale=rationale(watch),
        sources=tuple(dict.fromkeys(passage.url for passage in passages)),
        sentences=sentences,
        passages=passages,
        author=HOUSE,
    )


def _findings(correction: Published, watch: Watch) -> Iterator[str]:
    """What it says was once reported may rest on the original's passages, and nothing else may."""
    cited = "\n".join(f"{p.publisher}\n{p.text}" for p in watch.post.passages)
    earlier = f"{RECORD}{record(watch)}\n{cited}"
    for sentence in correction.sentences:
        now = _tied(sentence, correction)
        yield from findings(sentence.text, f"{earlier}\n{now}" if sentence.recalls else now)
    yield from findings(correction.rationale, earlier)


def _tied(sentence: Sentence, correction: Published) -> str:
    tied = (correction.passages[n] for n in sentence.passages)
    return "\n".join(f"{passage.publisher}\n{passage.text}" for passage in tied)
