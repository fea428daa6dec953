"""Asks a model for one comparative judgement of a desk."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from pathlib import Path

from services.editor import house
from services.editor.appraisal import Appraisal
from services.editor.ruling import Ruling
from services.editor.window import Scored
from shared.cadence import CYCLE
from shared.charter import Charter
from shared.events.models import Urgency
from shared.models.asking import Answer, Cause, NoAnswer, Piece
from shared.models.questions import Choice, Finding, Questions, Score, State
from shared.models.router import Models
from shared.recall import Memory
from shared.state.agent import Agent
from shared.text.prose import clip, stems

RULES = (Path(__file__).parent / "prompts/desk.txt").read_text("utf-8")
REASON = "for readers, in 25 words at most, what it has or lacks. No candidate numbers."
QUESTIONS: Questions = {
    "verdict": Choice(
        instructions="Its fate.",
        options={
            "publish": "an important new event on the beat. More outlets count for it.",
            "hold": "on the beat, but thin, unconfirmed or outranked today.",
            "spike": "off the beat; a listicle, deal, advert, review, opinion or live blog; "
            "or already filed, with nothing new.",
        },
    ),
    "score": Score(
        instructions="Its news value here.",
        levels=("none", "minor", "just worth running", "strong", "major"),
    ),
}
HEADLINES = 8


async def judge_desk(
    models: Models,
    agent: Agent,
    desk: Sequence[Scored],
    memories: Sequence[Memory],
    now: datetime,
    urgency: Urgency,
    house_on: Collection[Cause] = (),
) -> Answer[dict[str, Ruling]] | NoAnswer:
    """By story; one left out or garbled has none. After a failure in `house_on`, the house's."""
    if agent.persona is None or agent.charter is None or not desk:
        raise ValueError("A desk needs a charter and a candidate.")
    by_label = {f"candidate {n}": scored for n, scored in enumerate(desk, 1)}
    charter = Piece("charter", _charter(agent.persona.domain, agent.charter), required=True)
    state = State(
        agent=agent.id,
        purpose="judge",
        rules=RULES,
        background=(charter, *_past(agent, memories)),
        subjects=tuple(Piece(label, _summary(s.story, now)) for label, s in by_label.items()),
        reason=REASON,
        house={label: _finding(house.ruling(*scored)) for label, scored in by_label.items()},
        urgency=urgency,
        waiting_since=agent.desk.adjourned_since,
    )
    answer = await models.evaluate(state, QUESTIONS)
    if isinstance(answer, NoAnswer):
        return answer
    if answer.fallback and answer.fallback.cause not in house_on:
        return answer.fallback
    judged = {k: found for k, found in answer.findings.items() if not _parrots(found, by_label[k])}
    if not judged:
        return NoAnswer("unusable", "The judge only repeated the headlines.", now + CYCLE)
    scale = _scale(judged.values())
    rulings = (_ruling(found, scale, by_label[label]) for label, found in judged.items())
    return Answer({ruling.story: ruling for ruling in rulings}, answer.by, answer.attempts)


def _finding(ruling: Ruling) -> Finding:
    return Finding({"verdict": ruling.verdict}, {"score": ruling.score / 100}, reason=ruling.reason)


def _parrots(found: Finding, scored: Scored) -> bool:
    """A model that gives the headline as its reason has judged nothing, and a spike is final."""
    said = stems(found.reason or "")
    return any(said == stems(report.title) != [] for report in scored.story.candidate.reports)


def _scale(findings: Collection[Finding]) -> int:
    """A judge that would publish, yet gives nothing over 10, has marked out of 10 or out of 1."""
    top = max(found.scores["score"] for found in findings)
    if top > 0.1 or all(found.choices["verdict"] != "publish" for found in findings):
        return 100
    return 1_000 if top > 0.01 else 10_000


def _ruling(found: Finding, scale: int, scored: Scored) -> Ruling:
    verdict, score = found.choices["verdict"], round(scale * found.scores["score"])
    # Such a story is spiked, so a reason that was written to run it would contradict its fate.
    undone = verdict == "publish" and score < house.BAR
    reason = (not undone and found.reason) or _house_reason("spike" if undone else verdict, scored)
    story = scored.story.candidate.story
    return Ruling.model_validate(
        {"story": story, "verdict": verdict, "score": score, "reason": reason}
    )


def _house_reason(verdict: str, scored: Scored) -> str:
    """What the house would say for that verdict, whatever its own would have been."""
    if verdict == "publish":
        return house.ruling(scored.story, max(scored.score, house.BAR)).reason
    if scored.score < house.BAR:
        weakness = house.ruling(*scored).reason
        return weakness if verdict == "spike" else f"{weakness} It may yet grow."
    # The house found no fault with it, and must not make one up.
    story, outlets = scored.story, scored.story.candidate.outlets
    report = f"{story.lead.publisher}'s report, with {outlets} outlet{'s' * (outlets > 1)} on it,"
    fate = "does not belong on this wire" if verdict == "spike" else "is not yet enough to run"
    return f"{report} {fate}, in the judge's view of the day's desk."


def _charter(domain: str, charter: Charter) -> str:
    return (
        f"Domain: {domain}\nBeats: {'; '.join(charter.beats)}\n"
        f"Publishes: {'; '.join(charter.standards.publish)}\n"
        f"Spikes: {'; '.join(charter.standards.spike)}"
    )


def _past(agent: Agent, memories: Sequence[Memory]) -> Iterator[Piece]:
    """Older headlines count only where memory finds them close to this desk."""
    recent = [filed.title for filed in reversed(agent.wire.filed[-HEADLINES:])]
    recalled = [memory.title for memory in memories[:3] if memory.kind != "stance"]
    if titles := dict.fromkeys((*recent, *recalled)):
        yield Piece("already filed", "\n".join(clip(t, 110) for t in titles), required=True)
    for memory in [memory for memory in memories if memory.kind == "stance"][:2]:
        yield Piece("earlier stance", clip(memory.text, 200), use=memory.score)


def _summary(story: Appraisal, now: datetime) -> str:
    """It leads with the report that the dispatch would lead with."""
    lead, earlier = story.lead, story.past.earlier
    lede = lead.summary or next((report.summary for report in story.news if report.summary), "")
    hours = int(story.age(now).total_seconds() // 3600)
    lines = (
        clip(lead.title, 160),
        f"{clip(lead.publisher, 40)}; {lead.kind}; outlets: {story.outlets}; {hours} h old",
        f"A follow-up, with a new development, to: {clip(earlier.title, 110)}" if earlier else "",
        clip(lede, 220),
    )
    return "\n".join(filter(None, lines))
