from dataclasses import replace
from datetime import timedelta

import pytest

from services.editor.catalogue import catalogue
from services.editor.house_charter import house_charter
from services.writer.brief import house_brief
from services.writer.check import findings
from services.writer.positions import view_in
from services.writer.rationale import rationale
from shared.state.stances import Stance, Stances

VIEW = "A chokepoint is cheap until it closes."


def holding(job, position):
    positions = (position, "On crews: Crews come first.", "Ports fail on land.")
    return replace(
        job, charter=house_charter(job.persona).model_copy(update={"positions": positions})
    )


@pytest.mark.parametrize(
    ("subjects", "stated"),
    [("tolls or blocked canals", True), ("tolls or widened canals", False), ("steering", False)],
)
def test_a_view_is_stated_when_the_headline_has_its_subject(commission, reports, subjects, stated):
    job = holding(commission(reports), f"On {subjects}: {VIEW}")
    brief = house_brief(job)
    assert brief.text.endswith(f"view: {VIEW}") == bool(brief.stand) == stated
    assert (VIEW in rationale(job, brief)) == stated
    assert subjects not in rationale(job, brief)


@pytest.mark.parametrize(("reaffirmed", "stated"), [(0, True), (1, False)])
def test_a_view_rests_longer_the_more_it_is_said(commission, reports, reaffirmed, stated):
    position = f"On canals: {VIEW}"
    job = holding(commission(reports), position)
    then = job.now - timedelta(days=3)
    said = Stance(
        id="p1", text=VIEW, belief=position, taken_at=then, last_at=then, reaffirmed=reaffirmed
    )
    assert bool(house_brief(replace(job, stances=Stances(standing={"p1": said}))).stand) == stated


def test_every_position_in_the_catalogue_has_subjects_and_can_be_printed():
    for position in (position for desk in catalogue() for position in desk.positions):
        assert view_in(position) != position
        assert not findings(f"This wire’s view: {view_in(position)}", position)
