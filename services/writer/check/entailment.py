"""Whether each factual sentence follows from its passages, which no rule of spelling can tell."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from importlib.resources import files

from services.writer.check.local import local_judge
from services.writer.check.settings import EntailmentSettings
from shared.events.models import Urgency
from shared.models.asking import NoAnswer, Piece
from shared.models.questions import Boolean, State
from shared.models.router import Models
from shared.text.prose import sentences

RULES = files(__package__).joinpath("entailment.txt").read_text(encoding="utf-8")
QUESTIONS = {"supported": Boolean(instructions="Is every fact in it supported?")}
CONTEXT_TOKENS = 2000


class Entailment:
    def __init__(self, models: Models) -> None:
        self._models, settings = models, EntailmentSettings.load()
        self._by_model = settings.entailment == "model"
        self._local = (
            local_judge(settings.entailment_model) if settings.entailment == "local" else None
        )

    async def by_model(self, agent: str) -> bool:
        return self._by_model and await self._models.enabled("check", agent)

    async def findings(
        self,
        facts: Sequence[tuple[str, str]],
        *,
        views: Sequence[tuple[str, str]] = (),
        agent: str,
        story: str,
        urgency: Urgency = "routine",
        waiting_since: datetime | None = None,
    ) -> tuple[str, ...] | NoAnswer:
        """Of each (sentence, source), in one call. With no model enabled to check, nothing.

        A view need only have support for the facts that it states or assumes. The local model
        cannot tell those from the opinion, so it is not asked.
        """
        facts = [(claim, source) for claim, source in facts if claim not in sentences(source)]
        if self._local:
            return tuple(
                found
                for of_one in await asyncio.to_thread(self._local.findings, facts)
                for found in of_one
            )
        if not ((facts or views) and self._by_model):
            return ()
        claims = [Piece(f"claim {n}", claim) for n, (claim, _) in enumerate(facts, 1)]
        claims += [Piece(f"view {n}", view) for n, (view, _) in enumerate(views, 1)]
        passages = _lines(facts)
        sources = {
            "passages": passages,
            "background": [line for line in _lines(views) if line not in passages],
        }
        state = State(
            agent=agent,
            purpose="check",
            rules=RULES,
            background=tuple(
                Piece(label, "\n".join(lines), required=True)
                for label, lines in sources.items()
                if lines
            ),
            subjects=tuple(claims),
            context_tokens=CONTEXT_TOKENS,
            story=story,
            urgency=urgency,
            waiting_since=waiting_since,
        )
        answer = await self._models.evaluate(state, QUESTIONS)
        if isinstance(answer, NoAnswer):
            return () if answer.kind == "not_enabled" else answer
        # A claim that the checker passed over has not been checked.
        return tuple(
            f"The passages do not bear out: {claim.text}"
            for claim in claims
            if not (found := answer.findings.get(claim.label)) or found.truths["supported"] < 0.5
        )


def _lines(pairs: Sequence[tuple[str, str]]) -> list[str]:
    return list(dict.fromkeys(line for _, source in pairs for line in source.splitlines()))
