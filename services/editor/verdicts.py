"""Rulings into events. Code picks the winner, so no judge can select what it also spiked."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from services.editor.house import BAR
from services.editor.ruling import Ruling
from services.editor.window import Opening, Scored
from shared.events.editor import HOUSE, Held, Rival, Selected, Spiked

HOLD = timedelta(hours=3)


def spiked(scored: Scored, reason: str) -> Spiked:
    return Spiked(**_about(scored, scored.score, reason, HOUSE))


def held(scored: Scored, reason: str, now: datetime) -> Held:
    return Held(**_about(scored, scored.score, reason, HOUSE), until=now + HOLD)


def verdicts(
    opening: Opening, rulings: Mapping[str, Ruling], judge: str, now: datetime
) -> list[Spiked | Held | Selected]:
    """A story that the judge left out gets no verdict, and waits for the next desk."""
    judged = [
        (s, rulings[key]) for s in opening.desk if (key := s.story.candidate.story) in rulings
    ]
    judged.sort(key=lambda pair: -pair[1].score)
    winner = next((pair for pair in judged if _may_win(pair[1], opening)), None)
    losers: list[Spiked | Held] = []
    for scored, ruling in (pair for pair in judged if pair is not winner):
        about = _about(scored, ruling.score, ruling.reason, judge)
        if ruling.verdict == "spike" or (ruling.verdict == "publish" and ruling.score < BAR):
            losers.append(Spiked(**about))
            continue
        if winner and ruling.verdict == "publish":
            about["reason"] = f"Good enough to run, but “{winner[0].story.lead.title}” came first."
        losers.append(Held(**about, until=now + HOLD))
    if not winner:
        return [*losers]
    scored, ruling = winner
    earlier = scored.story.past.earlier
    selected = Selected(
        **_about(scored, ruling.score, ruling.reason, judge),
        rivals=tuple(map(_rival, losers)),
        breaking=bool(opening.breaking),
        follows=earlier.id if earlier else None,
        development=tuple(report.url for report in scored.story.past.development),
    )
    return [*losers, selected]


def _may_win(ruling: Ruling, opening: Opening) -> bool:
    eligible = not opening.breaking or ruling.story in opening.breaking
    return eligible and ruling.verdict == "publish" and ruling.score >= BAR


def _about(scored: Scored, score: int, reason: str, judge: str) -> dict[str, Any]:
    return {
        "story": scored.story.candidate.story,
        "title": scored.story.lead.title,
        "url": scored.story.lead.url,
        "outlets": scored.story.candidate.outlets,
        "score": score,
        "reason": reason[0].upper() + reason[1:] if reason else "No reason was given.",
        "judge": judge,
    }


def _rival(loser: Spiked | Held) -> Rival:
    return Rival(
        verdict="held" if isinstance(loser, Held) else "spiked",
        **loser.model_dump(include={"story", "title", "outlets", "score", "reason"}),
    )
