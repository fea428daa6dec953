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
from tests.editor.given import MIDNIGHT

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
