from datetime import timedelta

import pytest

from services.discovery.beat import Beat, Vocabulary, Wording, probes_for
from services.discovery.cycle import queries_for
from services.discovery.screen import Screen
from services.discovery.stories import Stories
from services.editor.house_charter import house_charter
from shared.charter import Persona
from shared.embeddings import embedder
from shared.report import Report
from shared.settings import Settings
from shared.state.desk import Desk
from tests.editor.given import MIDNIGHT, OUTLETS, found, new_agent, record, reports

NEWS = {
    "canal": "Container ship runs aground and blocks Verrow Canal",
    "usb": "Laptop maker drops the headphone port",
    "gadget": "Hive, the pocket voice recorder, gets a calendar",
    "rates": "Central bank raises interest rates",
    "planet": "Transit spectroscopy of a temperate exoplanet with the Webb telescope",
    "jobs": "Clerical jobs most vulnerable to AI, economists find",
    "inject": "Prompt injection flaw lets attackers hijack AI chatbot",
}


def offered(domain, widened=False):
    model, stories = embedder(Settings().embedding_model), Stories()
    for story, title in NEWS.items():
        kind = "paper" if story == "planet" else "news"
        url = f"https://ledger.example/{story}"
        report = Report(url=url, publisher="Ledger", title=title, published=MIDNIGHT, kind=kind)
        stories.add(story, report, model.vector(title))
    charter = house_charter(Persona(name="Desk", domain=domain))
    screen = Screen(Beat(domain, charter, model.embed(probes_for(domain, charter))), stories)
    screen.look(Desk(), MIDNIGHT)
    return [offer.story for offer in screen.offers(Desk(), MIDNIGHT, widened)]


@pytest.mark.parametrize(
    ("domain", "stories"),
    [("Shipping", ["canal"]), ("Astronomy", ["planet"]), ("AI Security", ["inject"])],
)
def test_a_beat_is_offered_its_own_news_and_not_its_homonyms(domain, stories):
    assert offered(domain) == stories


def screened(domain, headlines, desk):
    model, stories = embedder(Settings().embedding_model), Stories()
    for outlet, title in zip(OUTLETS, headlines, strict=False):
        url = f"https://{outlet.lower()}.example/story"
        stories.add(
            "story",
            Report(url=url, publisher=outlet, title=title, published=MIDNIGHT),
            model.vector(title),
        )
    charter = house_charter(Persona(name="Desk", domain=domain))
    screen = Screen(Beat(domain, charter, model.embed(probes_for(domain, charter))), stories)
    screen.look(desk, MIDNIGHT)
    return screen


def test_outlets_that_agree_on_two_of_the_beats_words_count_for_more_than_each_alone(monkeypatch):
    headlines = [
        "Police shoot gunman who killed two on container ship",
        "Gunman kills two in shooting at port, police say",
        "Murder inquiry after deadly shooting on container ship",
        "Two dead and suspect shot by police at port",
        "Widow of murdered bosun demands answers",
        "Mayor calls for calm after Verrow killings",
    ]

    def fit():
        return screened("Shipping", headlines, Desk()).offers(Desk(), MIDNIGHT, True)[0].fit

    together = fit()
    monkeypatch.setattr("services.discovery.screen.AGREEING_OUTLETS", 99)
    assert together >= fit() + 0.1


def test_outlets_that_all_use_one_homonym_do_not():
    headlines = [f"{maker} laptop drops the headphone port" for maker in ("Ondar", "New", "Slim")]
    assert screened("Shipping", headlines, Desk()).offers(Desk(), MIDNIGHT, widened=True) == []


def test_later_angles_do_not_take_a_widely_reported_story_off_the_beat():
    desk = record(new_agent(), MIDNIGHT, found("story", reports(outlets=3), fit=0.9)).desk
    angles = [f"{who} calls for an inquiry" for who in ("Mayor", "Senator", "Bishop", "Widow")]
    [grown] = screened("Shipping", angles, desk).corroborations(desk, MIDNIGHT)
    assert (grown.outlets, grown.fit) == (4, 0.9)


@pytest.mark.parametrize(
    ("term", "text"), [("housing", "House passes bill"), ("bank", "Settlers enter West Bank town")]
)
def test_a_term_is_not_found_in_a_word_or_name_that_only_resembles_it(term, text):
    assert not Vocabulary([term]).used_in(Wording.of(text))
    assert Vocabulary([term]).used_in(Wording.of(f"{text} as {term} falters"))


def test_a_term_is_found_in_a_script_without_spaces():
    assert Vocabulary(["人工智能"]).used_in(Wording.of("新的人工智能法案今日通过"))
    assert not Vocabulary(["人工智能"]).used_in(Wording.of("人工湖今日开放"))


def test_an_empty_beat_is_offered_nothing_however_wide_the_search():
    assert offered("Apiculture", widened=True) == []


def test_queries_rotate_through_the_whole_plan_and_widen_when_short():
    charter = house_charter(Persona(name="Desk", domain="Shipping"))
    cycles = [MIDNIGHT + timedelta(minutes=15 * n) for n in range(8)]
    asked = {query for at in cycles for query in queries_for(charter, at, False)}
    assert asked == {*charter.queries, *charter.beats}
    assert len(queries_for(charter, MIDNIGHT, True)) > len(queries_for(charter, MIDNIGHT, False))


def test_a_charter_that_forgoes_searches_makes_none():
    charter = house_charter(Persona(name="Desk", domain="Shipping"))
    assert queries_for(charter.model_copy(update={"without": ("searches",)}), MIDNIGHT, True) == []
