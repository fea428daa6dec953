import pytest

from services.editor.genre import genre_of, reports_an_event
from tests.editor.given import reports


@pytest.mark.parametrize(
    ("title", "genre"),
    [
        ("9 smart ways to pack a container", "a listicle"),
        ("The best marine radios of the year", "a listicle"),
        ("Refit season: 5 best antifouling paints", "a listicle"),
        ("This chartplotter is 40% off today", "a shopping deal"),
        ("Webinar: securing the modern port", "an advert"),
        ("Canal blockage live updates: tugs arrive", "a live blog"),
        ("Opinion: ports are too cheap", "an opinion piece"),
        ("I sailed on a wind-powered freighter", "a review or personal piece"),
        ("How to track a ship", "an advice piece"),
        ("Why the canal keeps closing", "an explainer or feature"),
        ("Shipping weekly round-up", "a round-up"),
        ("Sail to steam: the seven best sea films", "a listicle"),
        ("Pirates are back! Upgrade to ChartPro for $9.97", "a shopping deal"),
        ("Union chief lashes out at canal authority", "a reaction"),
        ("The canal is shut. Here's what really happened", "an explainer or feature"),
        ("Ports in 2026: the year robots meet dockers", "an explainer or feature"),
        ("See how the canal was dug out", "an explainer or feature"),
        ("From deckhand to tycoon: meet the new owners", "an explainer or feature"),
    ],
)
def test_what_is_not_news_is_named_for_what_it_is(title, genre):
    assert genre_of(reports(title)[0]).name == genre


@pytest.mark.parametrize(
    "title",
    [
        "3 crew missing after tanker sinks off Verrow",
        "‘We had no warning’: pilots sue canal authority",
        "WHO declares outbreak on cruise ship over",
        "Meridian Line agrees $4bn deal for rival",
        "Ports must cut emissions by half, court rules",
        "Freight rates fall to under $2 billion a week",
        "Meridian Line buys Tolvik for $4.25 billion",
        "Cargo reacts with seawater and forces crew off tanker",
    ],
)
def test_news_that_looks_like_something_else_is_still_news(title):
    assert genre_of(reports(title)[0]) is None


def test_an_outlets_own_section_gives_an_opinion_away():
    genre = genre_of(reports("Canal tolls rise again", path="opinion")[0])
    assert genre == ("an opinion piece", "the outlet files it under “opinion”")


def test_the_sign_of_a_genre_is_never_cut_in_mid_word():
    question = reports("Will 2026 be the year that the shipping industry goes electric?")[0]
    assert genre_of(question).sign == "its headline is a question"
    assert genre_of(reports("My year at sea")[0]).sign == "its headline opens with “My”"


def test_a_headline_reports_an_event_only_with_a_verb():
    assert reports_an_event("Meridian Line cuts 400 jobs")
    assert reports_an_event("Verrow is closing its oldest dock")
    assert reports_an_event("Founder of Meridian Line dies at 91")
    assert reports_an_event("Coastguard investigating Meridian Line")
    assert reports_an_event("Crew data stolen from port agency")
    assert not reports_an_event("The golden age of port development")
    assert not reports_an_event("Shipping and the rise of wind")
