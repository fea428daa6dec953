from datetime import timedelta

import pytest

from services.editor import house
from services.editor.appraisal import appraise
from services.editor.novelty import Past, past_of
from services.editor.ruling import Ruling
from services.editor.verdicts import verdicts
from services.editor.window import Opening, Scored, awaits_verdict, model_may_sit, opening
from shared.embeddings import embedder
from shared.events.discovery import CandidateCorroborated
from shared.events.editor import DeskAdjourned, DeskOpened
from shared.settings import Settings
from tests.editor.given import GROUNDING, file, found, hour, new_agent, record, reports

STRIKE = "Dockers begin strike at Port Ansel"


def scored(agent, story, now):
    candidate = agent.desk.candidates[story]
    past = past_of(candidate, agent.wire, (), embedder(Settings().embedding_model).vector)
    appraisal = appraise(candidate, past if agent.wire.filed else Past())
    return Scored(appraisal, house.score(appraisal, agent.charter.standards, [], now))


def with_story(agent, now, story, told, fit=0.9):
    return scored(record(agent, now, found(story, told, fit)), story, now)


def judged(desk, now, **said):
    rulings = {
        story: Ruling(story=story, verdict=verdict, score=score, reason="Because.")
        for story, (verdict, score) in said.items()
    }
    return verdicts(Opening(desk, frozenset()), rulings, "model", now)


@pytest.fixture
def agent():
    return new_agent()


@pytest.fixture
def desk(agent):
    return [
        with_story(agent, hour(1), "canal", reports(outlets=5)),
        with_story(agent, hour(1), "strike", reports(STRIKE, outlets=2)),
    ]


def test_more_independent_outlets_score_higher(desk):
    assert desk[0].score > desk[1].score >= house.BAR


def test_no_number_of_outlets_lifts_a_story_from_off_the_beat(agent):
    story = with_story(agent, hour(1), "x", reports(outlets=8), fit=0.5)
    assert house.ruling(*story).verdict == "spike"
    assert "edge of the beat" in house.ruling(*story).reason


def test_a_good_runner_up_is_held_and_named_as_the_rival(desk):
    held, selected = judged(desk, hour(1), canal=("publish", 80), strike=("publish", 70))
    assert (held.type, held.until, selected.story) == ("Held", hour(4), "canal")
    assert [(rival.title, rival.verdict) for rival in selected.rivals] == [(STRIKE, "held")]


def test_a_story_is_not_selected_on_a_spike_or_a_score_of_nothing(desk):
    events = judged(desk, hour(1), canal=("spike", 95), strike=("publish", 0))
    assert [event.type for event in events] == ["Spiked", "Spiked"]


def test_a_story_that_the_judge_left_out_gets_no_verdict(agent, desk):
    record(agent, hour(1), *judged(desk, hour(1), canal=("spike", 10)))
    assert awaits_verdict(agent.desk.candidates["strike"], hour(1))


def test_a_hold_returns_after_three_hours_and_a_spike_does_not(agent, desk):
    record(agent, hour(1), *judged(desk, hour(1), canal=("hold", 60), strike=("spike", 10)))
    canal, strike = agent.desk.candidates.values()
    assert [awaits_verdict(canal, hour(at)) for at in (3.9, 4)] == [False, True]
    assert not awaits_verdict(strike, hour(30))


def test_another_outlet_brings_a_held_story_back_sooner(agent, desk):
    record(agent, hour(1), *judged(desk, hour(1), strike=("hold", 60)))
    more = reports(STRIKE, outlets=3)[2:]
    record(agent, hour(2), CandidateCorroborated(story="strike", fit=0.9, outlets=3, reports=more))
    assert awaits_verdict(agent.desk.candidates["strike"], hour(2))


def test_a_fresh_slot_waits_for_better_than_a_fair_story_but_not_for_ever(agent):
    file(agent, hour(1), "earlier")
    fair = with_story(agent, hour(8.5), "strike", reports(STRIKE, at=hour(7)))
    assert opening(agent, [fair], hour(8.5)) is None
    assert opening(agent, [fair], hour(14)).desk == [fair]


def test_a_drought_never_lowers_the_bar(agent):
    file(agent, hour(1), "earlier")
    weak = with_story(agent, hour(200), "x", reports("The romance of old ports", at=hour(198)))
    assert opening(agent, [weak], hour(200)) is None


def test_only_a_surge_takes_the_extra_slot(agent):
    file(agent, hour(1), "earlier")
    quiet = with_story(agent, hour(3), "strike", reports(STRIKE, 2, hour(2)))
    surge = with_story(agent, hour(3), "canal", reports(GROUNDING, 6, hour(2)))
    assert opening(agent, [quiet], hour(3)) is None
    assert opening(agent, [quiet, surge], hour(3)).breaking == {"canal"}
    assert opening(agent, [quiet, surge], hour(2.4)) is None


def test_a_busy_beat_keeps_its_last_extra_slot_for_more_than_its_usual_story(agent):
    for at, breaking in ((-9, False), (-5, False), (1, False), (3, True)):
        file(agent, hour(at), f"at{at}", reports(f"Yard {at} lays a keel", 5, hour(at)), breaking)
    usual = with_story(agent, hour(5), "strike", reports(STRIKE, 5, hour(4), "Cranes stood idle."))
    major = with_story(agent, hour(5), "canal", reports(GROUNDING, 8, hour(4), "The canal shut."))
    assert opening(agent, [usual._replace(score=80)], hour(5)) is None
    assert opening(agent, [major._replace(score=62)], hour(5)).breaking == {"canal"}


def test_a_sudden_turn_hours_after_a_dispatch_is_not_taken_for_the_same_news(agent):
    lede = "Meridian Line chairman Odo Brask said that he is open to talks with Verrow dockers."
    file(
        agent,
        hour(1),
        "talks",
        reports("Brask says Meridian Line is open to talks", 3, summary=lede),
    )
    lede = "Meridian Line chairman Odo Brask was arrested at Verrow docks, police said."
    turn = reports("Meridian Line chairman Brask arrested", 6, hour(4), lede)
    few, many = (with_story(agent, hour(5), f"by{n}", turn[:n]).story.past for n in (4, 6))
    assert (few.earlier.id, few.development) == ("post-talks", ())
    assert (many.earlier.id, many.development) == ("post-talks", turn)


def test_a_late_retelling_with_two_new_words_is_no_follow_up(agent):
    file(agent, hour(1), "canal", reports(outlets=3))
    lede = "A laden giant is stuck fast, and salvors have been called."
    late = reports(
        "Giant laden container ship runs aground, blocks Verrow Canal", 7, hour(20), lede
    )
    more = CandidateCorroborated(story="canal", fit=0.9, outlets=7, reports=late[3:])
    assert not scored(record(agent, hour(21), more), "canal", hour(21)).story.past.development


def test_one_firms_deal_is_no_echo_of_anothers(agent):
    def order(title, buyer, at):
        lede = f"The carrier {buyer} has ordered container ships from a yard in Ansel."
        return reports(title, at=hour(at), summary=lede)

    file(agent, hour(1), "first", order("Meridian orders twelve container ships", "Meridian", 1))
    rival = order("Tolvik signs for methanol fleet", "Tolvik", 60)
    assert with_story(agent, hour(61), "rival", rival).story.past.near is None
    vague = order("Shipyard boom builds as order books fill", "in question", 60)
    assert with_story(agent, hour(61), "vague", vague).story.past.near.startswith("Meridian")


def test_a_paper_is_not_taken_for_another_in_its_field(agent):
    def paper(title, method):
        abstract = f"We predict container ship arrival times at ports with {method} on AIS data."
        return tuple(
            r.model_copy(update={"kind": "paper"}) for r in reports(title, summary=abstract)
        )

    file(agent, hour(1), "first", paper("Predicting container ship arrivals", "random forests"))
    second = paper("Port call forecasts for container ships", "transformers")
    assert with_story(agent, hour(2), "second", second).story.past.earlier is None


def test_a_story_reworded_next_day_is_not_filed_again(agent):
    file(agent, hour(1), "canal", reports(outlets=3))
    lede = "The Verrow Canal is shut after a container ship grounded, with 64 vessels waiting."
    again = reports("Verrow Canal shut by grounded container ship", 2, hour(26), lede)
    story = with_story(agent, hour(27), "again", again)
    assert house.plainly_unfit(*story, hour(27)).startswith("It was already filed on 2 March")


def test_the_same_mishap_to_another_firm_is_another_story(agent):
    def recall(firm, at):
        lede = f"Carrier {firm} said that a ransomware attack has halted its cargo bookings."
        return reports(f"Ransomware attack halts cargo bookings at {firm}", 4, hour(at), lede)

    file(agent, hour(1), "first", recall("Meridian Line", 1))
    assert with_story(agent, hour(50), "second", recall("Tolvik", 49)).story.past.earlier is None


def test_a_page_once_cited_is_known_a_year_later(agent):
    told = reports(outlets=1)
    file(agent, hour(1), "canal", told)
    for day in range(1, 13):
        file(agent, hour(24 * 30 * day), f"later-{day}")
    moved = (
        told[0].model_copy(
            update={"title": "Waterway closes", "summary": "", "published": hour(8700)}
        ),
    )
    story = with_story(agent, hour(8701), "new-id", moved)
    assert story.story.past.earlier.id == "post-canal"


def test_old_copy_under_a_new_link_is_a_repeat_and_an_old_headline_over_new_copy_is_not(agent):
    file(agent, hour(1), "canal", reports(outlets=1))
    for day in range(1, 13):
        file(agent, hour(24 * 5 * day), f"later-{day}")
    reposted = reports("Waterway closes", at=hour(1500))
    again = reports(at=hour(1500), summary="Another hull stuck fast on Friday.", path="may")
    assert with_story(agent, hour(1501), "a", reposted).story.past.earlier.id == "post-canal"
    assert with_story(agent, hour(1501), "b", again).story.past.earlier is None


def test_a_development_that_outlets_agree_on_is_a_follow_up(agent):
    file(agent, hour(1), "canal", reports(outlets=3))
    lede = "Police arrested the captain and charged him with negligence over the grounding."
    later = reports("Police arrest captain over Verrow Canal grounding", 7, hour(20), lede)[3:]
    record(agent, hour(21), CandidateCorroborated(story="canal", fit=0.9, outlets=7, reports=later))
    story = scored(agent, "canal", hour(21))
    assert story.story.past.development == later
    [selected] = judged([story], hour(21), canal=("publish", 80))
    assert (selected.follows, selected.url in selected.development) == ("post-canal", True)


def test_a_model_sees_a_desk_only_if_it_changed_and_six_times_a_day_at_most(agent, desk):
    def sit(at, stories):
        record(
            agent, at, DeskOpened(stories=stories, until=at + timedelta(minutes=1), judge="model")
        )

    breaking = Opening(desk, frozenset({"canal"}))
    sit(hour(2), ("canal", "strike"))
    assert not model_may_sit(agent, breaking, hour(3))
    for at in range(4, 9):
        assert at == 4 or model_may_sit(agent, breaking, hour(at))
        sit(hour(at), ("other",))
    assert not model_may_sit(agent, breaking, hour(23))
    record(agent, hour(8), DeskAdjourned(reason="No budget.", until=hour(9), seen=False))
    assert model_may_sit(agent, breaking, hour(23))
