"""The house editor's rulings, each with a reason that is about the story in hand."""

from collections.abc import Sequence
from datetime import datetime

from services.editor.appraisal import Appraisal, worth
from services.editor.developments import FOLLOW_UP_OUTLETS
from services.editor.genre import genre_of
from services.editor.ruling import Ruling
from shared.charter import Standards
from shared.outlets import outlet_name
from shared.report import FRESH_FOR

BAR = 50
"""What a story must score to run. No drought lowers it."""
HOPELESS = 36
"""Under this, a story is not worth a place on the desk, or a model's tokens."""
WITHIN_REACH = 8
"""A bare headline this near the bar is held, since its article may yet be read."""
WIDELY = 5
FIT_ALONE, FIT_CORROBORATED, FIT_WIDELY = 0.68, 0.6, 0.55
"""The more outlets, the surer the measure of fit, and the more a miss would show."""


def score(story: Appraisal, standards: Standards, last_beats: Sequence[str], now: datetime) -> int:
    """No number of outlets lifts a story over the bar if it is off the beat or nothing happened."""
    points = worth(story, standards, last_beats, now)
    barred = _loose(story) or not story.event or _echo(story)
    return min(points, BAR - 1) if barred else points


def plainly_unfit(story: Appraisal, score: int, now: datetime) -> str | None:
    """Why no judge need see it."""
    lead, earlier = story.lead, story.past.earlier
    if not story.news and (genre := genre_of(lead)):
        return f"The piece from {_outlet(story)} is {genre.name}, not news: {genre.sign}."
    if earlier and not story.past.development:
        return (
            f"It was already filed on {earlier.at.day} {earlier.at:%B} as “{earlier.title}”, "
            "and nothing material has changed."
        )
    if (age := story.age(now)) > FRESH_FOR[lead.kind] / 2:
        hours = round(age.total_seconds() / 3600)
        return f"It has gone stale: {_carried(story)} {hours} hours ago, and it has not won a slot."
    return _weakness(story) if score < HOPELESS else None


def ruling(story: Appraisal, score: int) -> Ruling:
    return Ruling(
        story=story.candidate.story,
        verdict="publish" if score >= BAR else "spike",
        score=score,
        reason=_strength(story) if score >= BAR else _weakness(story),
    )


def no_evidence(story: Appraisal) -> str:
    return f"{_carried(story)}, with little more than a headline: there is nothing to write from."


def _loose(story: Appraisal) -> bool:
    if story.outlets >= WIDELY:
        return story.candidate.fit < FIT_WIDELY
    return story.candidate.fit < (FIT_ALONE if story.outlets == 1 else FIT_CORROBORATED)


def _echo(story: Appraisal) -> bool:
    """Near a recent dispatch and little reported: a reaction to it, or the same news late."""
    return story.past.near is not None and story.outlets < FOLLOW_UP_OUTLETS


def _weakness(story: Appraisal) -> str:
    if _loose(story):
        return _at_the_edge(story)
    if not story.event and story.lead.kind == "paper":
        return "It is a paper whose abstract states no measured result."
    if not story.event:
        return f"The headline from {_outlet(story)} names a theme, not something that happened."
    if near := story.past.near:
        return f"It covers much the same ground as “{near}”, and {_carried(story)}."
    if story.outlets >= WIDELY:
        return _at_the_edge(story)
    if story.substance < 0.6:
        return f"It gives no figures and has nobody on the record; {_carried(story)}."
    return f"It is on the beat but too slight for a slot; {_carried(story)}."


def _at_the_edge(story: Appraisal) -> str:
    link = "and" if story.candidate.outlets == 1 else "though"
    return f"It sits at the edge of the beat, {link} {_carried(story)}."


def _strength(story: Appraisal) -> str:
    if story.past.earlier:
        return "It moves a running story on, and several newsrooms agree on what has changed."
    if story.lead.kind == "paper":
        return f"It is new research on {_beat(story)}, with its method and results stated."
    grounds = [
        ground
        for holds, ground in (
            (story.outlets > 2, f"{story.outlets} newsrooms have reported it independently"),
            (story.stakes, "its consequences reach beyond those who announced it"),
            (story.figures, "it comes with figures that can be checked"),
            (True, "it reports something that happened, not a view about it"),
        )
        if holds
    ]
    return f"It runs because {', and '.join(grounds[:2])}."


def _carried(story: Appraisal) -> str:
    outlets = story.candidate.outlets
    if outlets == 1:
        return f"only {_outlet(story)} had it"
    others = "one other outlet" if outlets == 2 else f"{outlets - 1} other outlets"
    return f"{_outlet(story)} and {others} had it"


def _outlet(story: Appraisal) -> str:
    return outlet_name(story.lead.publisher)


def _beat(story: Appraisal) -> str:
    """In the middle of a sentence, where only an acronym keeps its capital."""
    beat = story.candidate.beat
    return beat[0].lower() + beat[1:] if beat[1:2].islower() else beat
