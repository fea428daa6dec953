from dataclasses import replace
from datetime import timedelta

from services.writer.brief import house_brief
from services.writer.commission import Refusal
from services.writer.rationale import rationale
from shared.events.editor import Rival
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
    assert rationale(first) != rationale(second)


def test_the_rationale_says_why_why_now_and_what_it_beat(commission, reports):
    rival = Rival(story="s", title="Ten ports", outlets=1, score=9, verdict="spiked", reason="List")
    note = rationale(commission(reports, {"rivals": (rival,)}))
    assert all(part in note for part in ("The canal is shut.", "2 hours", "“Ten ports”"))
    assert "stood alone" in rationale(commission(reports))


def test_a_judges_invented_reason_stays_out_of_the_rationale(commission, reports):
    note = rationale(commission(reports, {"judge": "model", "reason": "It costs $9 billion."}))
    assert "billion" not in note
    assert len(note.split()) >= 20
