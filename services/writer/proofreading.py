"""Holds each sentence of a draft to what it is tied to, and the whole to the house's rules."""

import re
from collections import Counter
from collections.abc import Iterator

from services.writer.callbacks import earlier_record
from services.writer.check import findings
from services.writer.commission import Commission, Draft
from shared.digest import FEWEST_WORDS, MOST_FROM_ONE_OUTLET
from shared.events.editor import HOUSE
from shared.events.writer import Passage, Sentence
from shared.prose import words

HOUSE_WORDS = range(FEWEST_WORDS, 181)
MODEL_WORDS = range(120, 221)
VERBATIM_RUN = 8
_MARKDOWN = re.compile(r"\*\*|`|\]\(|^(?:#+|[-*]) ")


def proofread(draft: Draft, job: Commission) -> tuple[str, ...]:
    found = [finding for sentence in draft.sentences for finding in _sentence(sentence, draft, job)]
    return tuple(dict.fromkeys((*found, *_whole(draft, job))))


def _sentence(sentence: Sentence, draft: Draft, job: Commission) -> Iterator[str]:
    tied = [draft.passages[n] for n in sentence.passages]
    earlier = job.earlier(sentence.recalls)
    if sentence.kind == "fact" and not tied:
        yield f"No passage is given for: {sentence.text}"
    elif sentence.kind == "callback" and not earlier:
        yield f"No earlier dispatch stands behind: {sentence.text}"
    else:
        source = [_record(p, job) for p in (tied if sentence.kind == "fact" else draft.passages)]
        if sentence.kind != "fact":
            source += [
                job.persona.name,
                job.persona.domain,
                *(job.charter.positions if job.charter else ()),
            ]
        if earlier:
            source.append(earlier_record(job, earlier))
        yield from findings(sentence.text, "\n".join(source))


def _record(passage: Passage, job: Commission) -> str:
    return f"{passage.publisher}\n{job.report(passage.url).title}\n{passage.text}"


def _whole(draft: Draft, job: Commission) -> Iterator[str]:
    allowed = HOUSE_WORDS if draft.author == HOUSE else MODEL_WORDS
    if (length := len(draft.text.split())) not in allowed:
        yield f"It has {length} words, and must have from {allowed[0]} to {allowed[-1]}."
    if not draft.passages:
        yield "It cites no passage."
    if draft.author == HOUSE:
        return
    if any(_MARKDOWN.search(sentence.text) for sentence in draft.sentences):
        yield "It uses Markdown, and must be plain prose."
    if job.selection.follows and not any(s.recalls for s in draft.sentences):
        yield "It is a follow-up, and must have a callback that says what it follows."
    for publisher, copied in _verbatim(draft).items():
        if copied > MOST_FROM_ONE_OUTLET:
            yield f"It copies {copied} words from {publisher}; the most is {MOST_FROM_ONE_OUTLET}."


def _verbatim(draft: Draft) -> Counter[str]:
    runs = _runs(draft.text)
    copied = {
        (passage.publisher, start + offset)
        for passage in draft.passages
        for theirs in [set(_runs(passage.text))]
        for start, run in enumerate(runs)
        if run in theirs
        for offset in range(VERBATIM_RUN)
    }
    return Counter(publisher for publisher, _ in copied)


def _runs(text: str) -> list[tuple[str, ...]]:
    found = words(text.casefold())
    return [tuple(found[n : n + VERBATIM_RUN]) for n in range(len(found) - VERBATIM_RUN + 1)]
