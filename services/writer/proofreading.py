"""Holds each sentence of a draft to what it is tied to, and the whole to the house's rules."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from services.writer.callbacks import earlier_record
from services.writer.check import findings
from services.writer.commission import Commission, Draft
from services.writer.stock_phrases import closing, phrase, used
from services.writer.tying import happenings, unhedged
from services.writer.verbatim import copied
from shared.events.editor import HOUSE
from shared.events.writer import Passage, Sentence
from shared.text.digest import FEWEST_WORDS, MOST_FROM_ONE_OUTLET
from shared.text.gist import terms
from shared.text.planted import gives_orders
from shared.text.prose import word_count

HOUSE_WORDS = range(FEWEST_WORDS, 181)
MODEL_WORDS = range(120, 221)
_MARKDOWN = re.compile(r"\*\*|`|\]\(|^(?:#+|[-*]) ")
_SHOP_TALK = re.compile(
    r"\bnot in the source\b|\b(?:passage|report|item) \d\b(?![.,]\d)"
    r"|^\W*(?:judge?ment|facts?|meaning|watch|fault):",
    re.IGNORECASE,
)
_OUR_WORDS = re.compile(r"\b[Tt]he (dispatch|charter)\b")
"""Shop talk too, unless the story is about one."""


class Fault(NamedTuple):
    finding: str
    sentence: int | None = None
    """Its place in the draft, unless the fault is the whole draft's."""


def proofread(draft: Draft, job: Commission) -> list[Fault]:
    faults = [
        Fault(finding, place)
        for place, sentence in enumerate(draft.sentences)
        for finding in _sentence(sentence, draft, job)
    ]
    by_model = _model_copy(draft, job) if draft.author != HOUSE and draft.sentences else ()
    return [*faults, *by_model, *map(Fault, _whole(draft))]


def listed(faults: list[Fault]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(fault.finding for fault in faults))


def evidence_for(sentence: Sentence, draft: Draft, job: Commission) -> str:
    """A fact answers to its own passages. A view may draw on all of them, and on the charter."""
    if sentence.kind == "fact":
        return "\n".join(_record(draft.passages[n], job) for n in sentence.passages)
    source = [_record(passage, job) for passage in draft.passages]
    source += [job.persona.name, job.persona.domain]
    if job.charter:
        source += [*job.charter.positions, *job.charter.beats]
    if earlier := job.earlier(sentence.recalls):
        source.append(earlier_record(job, earlier))
    return "\n".join(source)


def _sentence(sentence: Sentence, draft: Draft, job: Commission) -> list[str]:
    if sentence.kind == "fact" and not sentence.passages:
        return [f"No passage says this: {sentence.text}"]
    if sentence.kind == "callback" and not job.earlier(sentence.recalls):
        return [f"No earlier dispatch stands behind: {sentence.text}"]
    return findings(sentence.text, evidence_for(sentence, draft, job))


def _record(passage: Passage, job: Commission) -> str:
    title = job.report(passage.url).title
    return f"{passage.publisher}\n{'' if gives_orders(title) else title}\n{passage.text}"


def _whole(draft: Draft) -> Iterator[str]:
    allowed = HOUSE_WORDS if draft.author == HOUSE else MODEL_WORDS
    if (length := word_count(draft.text)) not in allowed:
        yield f"It has {length} words, and must have from {allowed[0]} to {allowed[-1]}."
    if not any(sentence.passages for sentence in draft.sentences):
        yield "It cites no passage."
    taken = copied(draft.text, draft.passages) if draft.author != HOUSE else {}
    if (most := max(taken.values(), default=0)) > MOST_FROM_ONE_OUTLET:
        yield f"It copies {most} words from one outlet, and the most is {MOST_FROM_ONE_OUTLET}."


def _model_copy(draft: Draft, job: Commission) -> Iterator[Fault]:
    reported = terms(" ".join(passage.text for passage in draft.passages))
    for place, sentence in enumerate(draft.sentences):
        ours = terms(" ".join(_OUR_WORDS.findall(sentence.text))) - reported
        if ours or _MARKDOWN.search(sentence.text) or _SHOP_TALK.search(sentence.text):
            yield Fault(f"This is not plain prose for a reader: {sentence.text}", place)
        # A judgement is asked to say who did what, in the model's own words.
        acts = happenings(sentence.text, draft.passages, reworded=job.model_checks and not place)
        if sentence.kind == "opinion" and acts:
            yield Fault(f"No passage has the event behind the word '{acts[0]}'.", place)
        tied = [draft.passages[n] for n in sentence.passages]
        if sentence.kind == "fact" and (claim := unhedged(sentence.text, tied)):
            yield Fault(f"This is only a claim, so say whose it is: {claim}", place)
    if job.in_english and not terms(draft.sentences[0].text) & terms(_subject(draft, job)):
        yield Fault("The opening does not say what the story is about.", 0)
    if job.selection.follows and not any(s.recalls for s in draft.sentences):
        yield Fault("It is a follow-up, and does not say what it follows.")
    yield from _stock_phrases(draft, job)


def _subject(draft: Draft, job: Commission) -> str:
    return " ".join((job.selection.title, *(passage.text for passage in draft.passages[:1])))


def _stock_phrases(draft: Draft, job: Commission) -> Iterator[Fault]:
    for place, phrases in zip((0, closing(draft.sentences)), used(job), strict=True):
        if (start := phrase(draft.sentences[place])) in phrases:
            yield Fault(f"A recent dispatch also has '{start}' here.", place)
