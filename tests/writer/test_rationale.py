from dataclasses import replace
from datetime import timedelta

import pytest

from services.writer.brief import house_brief
from services.writer.playbooks import kind_of
from services.writer.rationale import rationale
from shared.events.editor import Rival
from shared.state.wire import Filed


def note(job):
    return rationale(job, house_brief(job))


def with_a_past(job):
    filed = Filed(id="p1", at=job.now, kind="dispatch", story="old", title="Port opens", pages=())
    return replace(job, filed=(filed,))


@pytest.mark.parametrize(
    ("reason", "told"),
    [
        ("It is a list.", "which I spiked because it is a list."),
        ("Thin: one outlet had it.", "which I spiked as thin: one outlet had it."),
        ("Ledger's piece is a list.", "which I spiked: Ledger's piece is a list."),
    ],
)
def test_the_rationale_says_why_why_now_and_what_it_beat(commission, reports, reason, told):
    rival = Rival(story="s", title="Ten ports", outlets=1, score=9, verdict="spiked", reason=reason)
    said = note(commission(reports, {"rivals": (rival,)}))
    assert all(part in said for part in ("2 hours", f"“Ten ports”, {told}"))
    assert "80" not in said
    assert "stood alone" in note(commission(reports))


def test_a_number_in_a_name_is_not_a_figure(commission, reports, report):
    lead = report("Docks 360", reports[0].summary.replace("A container", "An Ondar 400 series"))
    assert "figures" not in note(commission([lead, reports[1]]))


def test_the_rationale_gives_a_later_sum_only_if_a_headline_has_it(commission, reports, report):
    toll = report("Courier", reports[1].summary.replace("17 tankers", "cargo worth $9bn"))
    assert "$9bn" not in note(commission([reports[0], toll]))
    queue = report("Bell", "", "Ship aground blocks Verrow Canal as $9bn waits")
    assert "($9bn)" in note(commission([reports[0], toll, queue]))


def test_a_story_that_stood_alone_names_what_was_spiked_before_it(commission, reports, report):
    job = with_a_past(commission(reports))
    tips = job.candidate.model_copy(update={"reports": [report("Bell", "", "Ten tips for crews")]})
    assert "spiked “Ten tips for crews”" in note(replace(job, spiked=(tips,)))


@pytest.mark.parametrize(("beat", "named"), [("Canals", "canals"), ("Crews", "ocean shipping")])
def test_the_beat_is_named_only_when_the_fit_is_plain(commission, reports, beat, named):
    job = commission(reports)
    job.candidate.beat = beat
    assert f"follow {named} because" in note(job)


@pytest.mark.parametrize(
    ("reason", "kept"), [("It shuts a canal.", True), ("It costs $9bn.", False)]
)
def test_a_judges_reason_is_fact_checked(commission, reports, reason, kept):
    said = note(commission(reports, {"judge": "model", "reason": reason}))
    assert (reason in said) == kept
    assert len(said.split()) >= 20


def test_one_note_does_not_open_as_the_last_did(commission, reports):
    job = commission(reports)
    assert note(job).split()[:3] != note(with_a_past(job)).split()[:3]


@pytest.mark.parametrize("sum_", ["$400mn", "$14 Billion", "$60K"])
def test_the_rationale_gives_a_sum_with_its_scale(commission, reports, report, sum_):
    lead = report("Ledger", reports[0].summary.replace("A container", f"A {sum_} container"))
    assert f"({sum_})" in note(commission([lead, reports[1]]))


def test_a_story_with_nothing_else_to_say_for_it_counts_what_it_outdid(commission, reports):
    job = with_a_past(commission(reports))
    spiked = tuple(job.candidate.model_copy(update={"story": name}) for name in "abc")
    assert "I weighed 4 stories for this slot" in note(replace(job, spiked=spiked))


def test_an_outlet_that_followed_long_ago_is_not_why_a_story_runs_now(commission, reports):
    job = with_a_past(commission(reports))
    assert "still moving" in note(job)
    said = note(replace(job, now=job.now + timedelta(hours=20)))
    assert ("still moving" in said, "in view for 20 hours" in said) == (False, True)


def test_one_word_used_twice_does_not_make_a_story_a_product_launch(commission, reports, report):
    lede = reports[0].summary.replace("A container ship", "A container ship released by a pilot")
    lead = report("Ledger", lede, f"{reports[0].title} after release")
    assert kind_of(commission([lead, reports[1]]), plainly=True) == "developing_event"


@pytest.mark.parametrize("domain", ["Ukraine", "Verrow"])
def test_a_domain_that_is_a_name_keeps_its_capital(commission, reports, domain):
    seen = reports[0].model_copy(
        update={"summary": f"{reports[0].summary} Nobody in Verrow slept."}
    )
    job = commission([seen, reports[1]])
    job = replace(job, persona=job.persona.model_copy(update={"domain": domain}))
    job.candidate.beat = "ports"
    assert f"follow {domain} because" in note(job)
