"""The one repair: each sentence at fault is written again from its passage, and no other."""

from collections.abc import Sequence
from typing import NamedTuple

from services.writer.commission import Commission
from services.writer.proofreading import MODEL_WORDS, Fault
from services.writer.subediting import marked
from shared.events.writer import Passage, Sentence
from shared.text.gist import terms

WORDS_A_SENTENCE = 18
MOST_ADDED = 4


class Item(NamedTuple):
    place: int | None
    """Of the sentence that it replaces, unless it adds one."""
    kind: str
    text: str


def items_for(
    copy: Sequence[Sentence],
    length: int,
    faults: Sequence[Fault],
    passages: Sequence[Passage],
    job: Commission,
) -> list[Item]:
    """A failed fact is not shown again: a small model would only copy it."""
    failed = {fault.sentence for fault in faults}
    used = {n for place, s in enumerate(copy) if place not in failed for n in s.passages[:1]}
    items = []
    for place, sentence in enumerate(copy):
        if not (found := [f.finding.partition(": ")[0] for f in faults if f.sentence == place]):
            continue
        own = terms(sentence.text)
        is_fact = sentence.kind == "fact" and place > 0
        # A passage that is told already would give a repeat, and a judgement is of the lead.
        free = [n for n in range(len(passages)) if n not in used] if is_fact else []
        nearest = max(free, key=lambda n: len(own & terms(passages[n].text)), default=0)
        used.add(nearest)
        asked = _asked(sentence, place, job)
        text = f"(Last time: {' '.join(found[:2])})\n{asked} {passages[nearest].text}"
        items.append(Item(place, "judgement" if place == 0 else sentence.kind, text))
    lacking = MODEL_WORDS[0] - length
    wanted = min(lacking // WORDS_A_SENTENCE + 2, MOST_ADDED) if lacking > 0 else 0
    spare = [passage for n, passage in enumerate(passages) if n not in used][:wanted]
    return [*items, *(Item(None, "fact", f"Say in other words: {p.text}") for p in spare)]


def mended(
    copy: Sequence[Sentence],
    items: Sequence[Item],
    replies: Sequence[str],
    passages: Sequence[Passage],
    job: Commission,
) -> list[Sentence]:
    """A sentence that got no reply stands as it was, and so fails again."""
    slots = [[sentence] for sentence in copy]
    last_fact = max((n for n, sentence in enumerate(copy) if sentence.kind == "fact"), default=0)
    added = []
    for item, reply in zip(items, replies, strict=False):
        if item.place is None:
            added += marked(reply, item.kind, passages, job)
        else:
            slots[item.place] = marked(reply, item.kind, passages, job) or slots[item.place]
    slots.insert(last_fact + 1, added)
    return [sentence for slot in slots for sentence in slot]


def _asked(sentence: Sentence, place: int, job: Commission) -> str:
    if sentence.kind == "callback" and (earlier := job.earlier(sentence.recalls)):
        return f"Say that this wire reported '{earlier.title}', and that this is new:"
    if sentence.kind == "opinion" or place == 0:
        return "Give your view of this, naming its subject:"
    return "Say in other words:"
