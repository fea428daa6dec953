import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from services.editor.catalogue import catalogue
from services.editor.house_charter import house_charter
from services.editor.kindred import with_kindred
from services.editor.service import Editor
from shared.charter import Persona
from shared.embeddings import embedder
from shared.events.lifecycle import AgentDeleted
from shared.settings import Settings


def charter(domain):
    return house_charter(Persona(name="Desk", domain=domain))


def test_the_catalogue_has_45_desks_of_nine_kinds_and_each_is_found_by_every_name():
    assert (len(catalogue()), len({desk.profile for desk in catalogue()})) == (45, 9)
    for desk in catalogue():
        for name in (*desk.names, *desk.loose_names):
            assert set(desk.terms) <= set(charter(name).terms), name


def test_two_subjects_joined_by_and_take_both_desks():
    both = charter("Aviation and agriculture")
    assert {"airline", "livestock"} <= set(both.terms)
    assert not both.also


def test_one_subject_within_another_needs_the_words_of_both():
    assert (
        "robot"
        in charter("Robotics in agriculture").terms + charter("Robotics in agriculture").also
    )
    assert charter("Robotics in agriculture").also
    assert charter("Brazilian football").also == ("Brazilian", "Brazil")


def test_a_word_that_only_sounds_like_a_desk_borrows_nothing():
    assert "malware" not in charter("Food security").terms + charter("Food security").also
    assert charter("Power tools").terms == ("Power tools",)


@pytest.mark.parametrize(
    ("domain", "subject"),
    [("Robotics Engineer", "Robotics"), ("AI Security Researcher", "AI security")],
)
def test_a_job_title_narrows_nothing(domain, subject):
    assert charter(domain) == charter(subject)


def test_an_angle_narrows_a_subject_by_the_words_that_news_uses_for_it():
    ethics, india = charter("AI ethics and policy"), charter("Indian politics")
    assert ethics.terms == charter("AI").terms
    assert {"deepfake", "lawmaker"} <= set(ethics.also)
    assert ("India" in india.terms, "election" in india.also) == (True, True)


def test_a_domain_wider_than_any_desk_takes_several():
    assert {"physicist", "astronomer", "smartphone"} <= set(charter("Science and tech").terms)


@pytest.mark.parametrize("domain", ["Data science", "Big Tech", "Web development", "General news"])
def test_a_domain_is_never_cut_down_to_one_everyday_word(domain):
    assert len(charter(domain).terms) > 5


def test_a_subject_within_a_desk_takes_its_voice_and_keeps_to_itself():
    vector_of = embedder(Settings().embedding_model).vector
    vaccines = with_kindred(charter("Vaccines"), "Vaccines", vector_of)
    assert vaccines.voice == charter("Public health").voice
    assert "vaccination" in vaccines.terms
    assert "obesity" not in vaccines.terms
    assert with_kindred(charter("Origami"), "Origami", vector_of) == charter("Origami")


def test_a_speciality_has_its_own_terms_and_not_its_desks():
    assert "Wimbledon" in charter("Tennis news").terms
    assert "cricket" not in charter("Tennis news").terms


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.one_of(
        st.text(min_size=1, max_size=300),
        st.lists(
            st.sampled_from(
                ["AI", "and", ",", "the", "{0}", "chess", "Chess", "news", "policy", "UK"]
            )
        )
        .map(" ".join)
        .map(lambda text: text[:300]),
    ).filter(lambda text: any(c.isprintable() and not c.isspace() for c in text))
)
def test_any_domain_gets_a_whole_charter(domain):
    written = charter(domain)
    assert 4 <= len(written.beats) <= 6
    assert 6 <= len(written.queries) <= 10


async def test_an_agent_deleted_while_its_charter_is_written_gets_none(room, monkeypatch):
    journal = room.agent(await room.create_agent(Persona(name="Desk", domain="Golf"), "test"))
    loop, write = asyncio.get_running_loop(), Editor._house_charter

    def slowly(editor, persona):
        asyncio.run_coroutine_threadsafe(journal.append("test", AgentDeleted()), loop).result()
        return write(editor, persona)

    monkeypatch.setattr(Editor, "_house_charter", slowly)
    await Editor(room).step(journal.state.id)
    assert (journal.state.deleted, journal.state.charter) == (True, None)
