"""A model's draft: written, subedited, checked, and repaired once if it must be."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from services.writer import briefing, repair
from services.writer.brief import NO_MODEL, REFUSED, TOO_SHORT, TOO_THIN, house_brief
from services.writer.check.entailment import Entailment
from services.writer.commission import Commission, Draft, Refusal
from services.writer.proofreading import MODEL_WORDS, Fault, evidence_for, listed, proofread
from services.writer.stances import Stated, with_stance
from services.writer.subediting import assembled, cut, judgement_first, marked
from shared.events.writer import Passage, Sentence
from shared.models.asking import NOT_WORTH_WAITING, NoAnswer
from shared.models.router import Models
from shared.text.prose import word_count

PATIENCE = timedelta(hours=6)
FEWEST_REPORTED = 90
"""Words of evidence. With fewer, a model could reach its length only by padding or inventing."""
MOST_REFUSALS = 2
"""In a row. The house then files, so that a model which cannot pass does not silence the wire."""


class Correspondent:
    def __init__(self, models: Models, entailment: Entailment) -> None:
        self._models, self._entailment = models, entailment

    async def draft(self, job: Commission) -> Draft | Refusal | NoAnswer:
        if job.refusals >= MOST_REFUSALS and isinstance(brief := house_brief(job, REFUSED), Draft):
            return brief
        passages = briefing.passages_for(job)
        if sum(word_count(passage.text) for passage in passages) < FEWEST_REPORTED:
            return house_brief(job, TOO_THIN)
        outcome = await self._drafted(job, passages)
        if not isinstance(outcome, NoAnswer):
            return outcome
        if outcome.kind == "not_enabled":
            return house_brief(job)
        deadline = job.selected_at + PATIENCE
        if job.now >= deadline or outcome.cause in NOT_WORTH_WAITING:
            return house_brief(job, NO_MODEL)
        return replace(outcome, retry_at=min(outcome.retry_at, deadline))

    async def _drafted(
        self, job: Commission, passages: Sequence[Passage]
    ) -> Draft | Refusal | NoAnswer:
        ask = briefing.draft_ask(job, passages)
        if isinstance(first := await self._models.ask(ask), NoAnswer):
            return first
        stated: Stated | None = getattr(first.value, "stance", None)
        copy, draft = _subedited(_copy(first.value, passages, job), passages, stated, job)
        draft = replace(draft, author=first.model)
        if isinstance(faults := await self._faults(draft, copy, job), NoAnswer):
            return faults
        if not faults:
            return draft
        if not (items := repair.items_for(copy, word_count(draft.text), faults, passages, job)):
            return _failed("The draft failed the fact check, past repair.", draft, faults, job)
        second = await self._models.ask(
            briefing.repair_ask(ask, [item.text for item in items], job)
        )
        if isinstance(second, NoAnswer):
            return second
        copy = repair.mended(copy, items, second.value.sentences, passages, job)
        copy, draft = _subedited(copy, passages, stated, job)
        draft = replace(draft, author=first.model, repaired=listed(faults))
        if isinstance(left := await self._faults(draft, copy, job), NoAnswer):
            return left
        if left:
            return _failed(
                "The draft failed the fact check, and so did its repair.", draft, left, job
            )
        return draft

    async def _faults(
        self, draft: Draft, copy: Sequence[Sentence], job: Commission
    ) -> list[Fault] | NoAnswer:
        """Entailment runs even when a rule has failed, so that the one repair hears everything."""
        faults = proofread(draft, job)
        failed = {fault.sentence for fault in faults}
        # As the model wrote it: no passage entails the credit that the desk has added.
        own = {
            place: (written.text, evidence_for(draft.sentences[place], draft, job))
            for place, written in enumerate(copy)
            if place not in failed
        }
        found = await self._entailment.findings(
            [pair for place, pair in own.items() if copy[place].kind == "fact"],
            views=[pair for place, pair in own.items() if copy[place].kind != "fact"],
            agent=job.agent,
            story=job.selection.story,
            urgency=job.urgency,
            waiting_since=job.selected_at,
        )
        if isinstance(found, NoAnswer):
            return found
        for finding in found:
            place = next((n for n, (text, _) in own.items() if text[:60] in finding), None)
            faults.append(Fault(finding, place))
        return faults


def _failed(reason: str, draft: Draft, faults: list[Fault], job: Commission) -> Draft | Refusal:
    """A draft that is true and only short is no reason to lose the story."""
    if len(faults) == 1 and word_count(draft.text) < MODEL_WORDS[0]:
        return house_brief(job, TOO_SHORT)
    return Refusal(reason, listed(faults))


def _copy(reply: briefing.Copy, passages: Sequence[Passage], job: Commission) -> list[Sentence]:
    parts = (
        (reply.judgement, "judgement"),
        (getattr(reply, "since", ""), "callback"),
        *((fact, "fact") for fact in reply.facts),
        (reply.meaning, "opinion"),
        (reply.watch, "opinion"),
    )
    copy = [sentence for text, kind in parts for sentence in marked(text, kind, passages, job)]
    return judgement_first(copy, job)


def _subedited(
    copy: Sequence[Sentence], passages: Sequence[Passage], stated: Stated | None, job: Commission
) -> tuple[list[Sentence], Draft]:
    """The copy that is kept and its draft, which have their sentences in the same places."""
    for room in range(MODEL_WORDS[-1], MODEL_WORDS[0], -10):
        kept = cut(copy, passages, room)
        judgement = Stated(move="take", earlier=0, view=kept[0].text if kept else "")
        draft = with_stance(assembled(kept, passages, job), stated or judgement, job)
        if word_count(draft.text) <= MODEL_WORDS[-1]:
            break
    return kept, draft
