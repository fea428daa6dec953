from dataclasses import replace
from datetime import timedelta

import pytest

from services.writer.brief import house_brief
from services.writer.commission import Refusal
from shared.links import page_key
from shared.recall import Memory
from shared.state.wire import Filed


def after(job, title, pages=()):
    at = job.now - timedelta(days=1)
    filed = Filed(id="p1", at=at, kind="dispatch", story="old", title=title, pages=pages)
    memory = Memory(kind="episode", post="p1", at=at, title=title, text=title, score=0.9)
    return replace(job, filed=(filed,), memories=(memory,))


def test_a_brief_says_what_happened_once_then_adds_what_is_new(commission, reports):
    brief = house_brief(commission(reports))
    assert brief.text.startswith("A container ship ran aground in the Verrow Canal")
    assert brief.text.count("aground") == 1
    assert "64 vessels" in brief.text
    assert brief.sources == (reports[0].url, reports[1].url)
    assert all(report.publisher in brief.text for report in reports)


def test_a_misgrouped_report_is_neither_used_nor_cited(commission, reports, report):
    stray = report("Gazette", "A bakery on the canal sold 4,000 pies in 12 days.", "Pie record set")
    assert stray.url not in house_brief(commission([*reports, stray])).sources


def test_a_pronoun_never_loses_the_sentence_that_it_leans_on(commission, reports, report):
    leaning = report("Signal", "Who is the pilot? She has guided 900 ships through the canal.")
    assert "900" not in house_brief(commission([*reports, leaning])).text


def test_the_publishers_own_page_is_cited_before_a_relay(commission, reports):
    relay = reports[0].model_copy(update={"url": "https://relay.example/1", "relayed": True})
    assert house_brief(commission([relay, *reports])).sources[0] == reports[0].url


def test_at_most_75_words_come_from_one_outlet(commission, reports):
    cargoes = ("grain barley oats maize", "timber pulp paper bark", "cars vans buses bikes")
    cargoes += ("coal ore slag coke", "wool silk flax hemp", "cod crab eels squid")
    more = (
        f"Canal ships hold {n}1 {c} and {n}2 {c[::-1]} and {n}3 more."
        for n, c in enumerate(cargoes)
    )
    article = " ".join((reports[0].summary, *more))
    brief = house_brief(commission(reports[:1], articles={reports[0].url: article}))
    assert 55 < sum(len(passage.text.split()) for passage in brief.passages) <= 75


def test_a_paper_is_reported_in_the_third_person(commission, report):
    abstract = (
        "In this paper, we propose a scheduler that assigns berths from live tide data. "
        "Our trials at three ports cut waiting by 31% against the rules that harbour masters use."
    )
    paper = report("arXiv", abstract, "Tide-Aware Berth Scheduling for Ports", kind="paper")
    text = house_brief(commission([paper])).text
    assert "The authors propose a scheduler" in text
    assert "31%" in text


def test_a_headline_alone_is_refused(commission, report):
    assert isinstance(house_brief(commission([report("Ledger", "")])), Refusal)


def test_a_follow_up_names_what_it_follows_and_cites_only_new_pages(commission, reports, report):
    old = report(
        "Signal", "A container ship that ran aground blocks the Verrow Canal to 9 ferries."
    )
    job = commission([*reports, old], {"follows": "p1"})
    brief = house_brief(after(job, "Ship loses steering", (page_key(old.url),)))
    assert brief.sentences[-1].recalls == "p1"
    assert "on Sunday, “Ship loses steering”" in brief.text
    assert old.url not in brief.sources


def test_a_follow_up_is_written_from_the_development_alone(commission, reports, report):
    earlier = report("Signal", "The canal closure has stranded 900 passengers on 9 ferries.")
    news = {"follows": "p1", "development": tuple(r.url for r in reports)}
    brief = house_brief(after(commission([*reports, earlier], news), "Ship loses steering"))
    assert brief.sources == news["development"]


def test_only_the_same_running_story_earns_a_callback(commission, reports):
    same = house_brief(after(commission(reports), "Pilots warn of ships aground in Verrow Canal"))
    alike = house_brief(after(commission(reports), "Container ship blocks harbour at Oskary"))
    assert [brief.sentences[-1].kind for brief in (same, alike)] == ["callback", "fact"]


def test_wording_moves_on_from_one_dispatch_to_the_next(commission, reports):
    first = commission(reports)
    second = after(first, "Port opens")
    assert house_brief(first).sentences[0].text != house_brief(second).sentences[0].text


def test_outlets_that_add_nothing_are_named_and_cited(commission, reports, report):
    echoes = [report(name, "") for name in ("Signal", "Beacon")]
    brief = house_brief(commission([*reports, *echoes]))
    assert brief.sentences[-1].text == "Signal and Beacon also have the story."
    assert len(brief.sources) == 4


def test_an_outlet_is_named_once_for_its_run_of_sentences(commission, reports):
    more = "Tugs have moved 300 boxes to barges so as to lighten the ship."
    brief = house_brief(
        commission(reports, articles={reports[0].url: f"{reports[0].summary} {more}"})
    )
    assert f". {more}" in brief.text
    assert brief.text.count("Ledger") == 1


def test_what_other_headlines_agree_on_is_not_left_out(commission, reports, report):
    title = "Verrow Canal blocked as Ondar diverts its fleet round Cape Sorrel"
    brief = house_brief(
        commission([*reports, report("Signal", "", title), report("Bell", "", title)])
    )
    assert brief.text.count("Cape Sorrel") == 1


def test_the_party_that_only_one_headline_names_is_not_left_out(commission, reports, report):
    title = "Verrow Canal blocked by container ship that belongs to shipping giant Ondar"
    assert "Ondar" in house_brief(commission([reports[0], report("Bell", "", title)])).text


def test_the_same_kind_of_event_somewhere_else_is_left_out(commission, reports, report):
    elsewhere = report(
        "Gazette",
        "Insurers put the cost of the container ship that ran aground at 40 million crowns.",
        "Container ship runs aground and blocks harbour at Oskary, near Tamsk",
    )
    assert elsewhere.url not in house_brief(commission([*reports, elsewhere])).sources


@pytest.mark.parametrize(
    ("detail", "printed"),
    [
        ("Agents counted 64 ships at the canal today, with 17 tankers.", "at the canal, with"),
        ("Agents counted 64 ships at the\u200b canal, with 17 tankers.", "at the canal, with"),
        ('Agents called 64 ships at the canal "stuck", with 17 tankers.', "“stuck”"),
        ("Port officials counted 64 ships at the canal, with 17 tankers.", ". Port officials"),
        ("Agents expect 64 ships at the canal tomorrow, with 17 tankers.", None),
        ("Agents counted 64 ships at the canalâ€™s mouth, with 17 tankers.", None),
    ],
)
def test_a_detail_is_printed_clean_or_not_at_all(commission, reports, report, detail, printed):
    text = house_brief(commission([reports[0], report("Courier", detail)])).text
    assert printed in text if printed else "64" not in text


def test_a_quoted_headline_has_single_marks_inside(commission, report):
    title = '"Stuck fast": container ship runs aground and blocks the busy Verrow Canal to traffic'
    detail = "Agents count 64 vessels at the two entrances, with 17 tankers of oil in line."
    assert house_brief(commission([report("Ledger", detail, title)])).text.startswith(
        "“‘Stuck fast’: container"
    )


@pytest.mark.parametrize(
    "detail",
    [
        "Pilots are in demand! To that end, 64 more will be hired for the canal and its 17 locks.",
        "See the film! In the video, 64 ships wait at the canal behind 17 tankers.",
        "A grounded container ship is holding up trade, having blocked Egret's busy Verrow Canal.",
    ],
)
def test_a_sentence_that_dangles_or_retells_is_left_out(commission, reports, report, detail):
    text = house_brief(commission([reports[0], report("Courier", detail)])).text
    assert " ".join(detail.split()[-3:]) not in text


def test_a_headline_and_its_echo_do_not_make_a_brief(commission, report):
    title = "Container ship runs aground and blocks Verrow Canal for a second day"
    echo = "The Verrow Canal is still blocked by a container ship aground, weary local pilots said."
    assert isinstance(house_brief(commission([report("Ledger", echo, title)])), Refusal)


def test_a_straight_lead_is_preferred_to_a_chatty_one(commission, reports, report):
    chatty = report("Blog", reports[0].summary.replace("A container", "It's bad: a container"))
    assert house_brief(commission([chatty, *reports])).text.startswith("A container ship ran")


def test_an_outlet_that_names_itself_is_not_named_again(commission, reports, report):
    own = report("The Bell", reports[0].summary.replace("directions", "ways, the Bell has learned"))
    assert house_brief(commission([own, reports[1]])).text.count("Bell") == 1


def test_a_word_from_a_longer_name_is_not_taken_for_a_name(commission, reports, report):
    detail = "Port officials counted 64 ships at the canal, with 17 tankers. Ask at Port and Quay!"
    assert "that Port" not in house_brief(commission([reports[0], report("Courier", detail)])).text


def test_headline_english_is_quoted_even_with_a_stop(commission, reports, report):
    clipped = report("Courier", "Canal queue grows to 64 vessels with 17 tankers among worst hit.")
    assert "“Canal queue grows" in house_brief(commission([reports[0], clipped])).text


def test_a_summary_gives_the_news_where_its_page_opens_on_an_anecdote(commission, reports):
    anecdote = "For thirty years the old keeper has eaten breakfast beside the same green gate."
    job = commission(reports, articles={report.url: anecdote for report in reports})
    assert house_brief(job).text == house_brief(commission(reports)).text
