import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from services.writer.check import findings

SOURCE = """
Ondar Lines will spend 4.7 billion dollars on 1,200 ships in the U.S., calling it “a bet”.
Chief executive Maria Kessler said on Monday, Jan. 5, that rates had risen 12% in 18 months.
“We will not sell the old fleet,” Kessler said. “It has years of work left in it.”
Her deputy, Peter Novak, 47, said that the yards in Norway were already full of orders.
Twenty-five tugs and three pilots will serve a 300 km route from 9:30 p.m.
They draw 5 to 8 million euros.
Former President Abbott opened the port, which shipped 181,674,817 boxes, and President Lund spoke.
The World Shipping Council runs NavOS 3.13.2 and GPT-5; see https://ondar.example/Fleet?id=1.
As we reported, the café in Zürich has closed."""


@pytest.mark.parametrize(
    "claim",
    [
        "Ondar is spending $4.7bn.",
        "Ondar is spending USD 4,700 million, or nearly $5 billion.",
        "Carriers in the US want 1200 ships.",
        "Carriers in the United States want twelve hundred ships, and the U.S. has none.",
        "Rates rose twelve per cent, and 25 tugs will sail 300 kilometres.",
        "The route draws €5m-€8m.",
        "The port shipped 181.7 million boxes, or more than 180 million.",
        "The 47-year-old Mr Novak spoke on the 5th of January, at 21:30.",
        "Norwegian yards are full, says CEO Kessler of the WSC.",
        "Crucially, nobody may object. Regulators will, and one reason is zero-day risk.",
        "Analysts said so. Trust is scarce. Let's see whether the cafe in Zurich reopens.",
        "Ondar Wagers Billions On Fresh Tonnage",
        "Former President Abbott and President Lund were there.",
        "It runs NavOS v3.13.2 and GPT 5.",
        'Ondar\'s order is "a bet."',
        "“We will not sell the old fleet. It has years of work left,” Kessler said.",
        "“We will not sell … It has years of work left in it.”",
        "The carriers' plan isn't the pilots' plan.",
        "It is at ondar.example/Fleet?id=1, on ondar.example.",
        "I think that we should wait.",
        "Según Ondar, los astilleros están llenos de pedidos.",
        "Ships are wanted in the U.S, as reported earlier by Ondar.",
    ],
)
def test_another_spelling_of_the_same_fact_is_accepted(claim):
    assert findings(claim, SOURCE) == []


@pytest.mark.parametrize(
    ("claim", "named"),
    [
        ("Ondar is spending $4.7 million.", "$4.7 million"),
        ("Ondar is spending $4.8bn.", "$4.8bn"),
        ("Ondar is spending $5 billion.", "$5 billion"),
        ("Ondar is spending over $5 billion.", "$5 billion"),
        ("Ondar is spending €4.7bn.", "EUR"),
        ("Rates rose 47%.", "in %"),
        ("Rates fell to -12%.", "12%"),
        ("Rates rose in 18 weeks.", "week"),
        ("The route is 300 miles.", "mile"),
        ("There are twenty-six tugs.", "twenty-six"),
        ("There are half a million boxes.", "half a million"),
        ("There are three tugs.", "Twenty-five"),
        ("Trillions are at stake.", "trillions"),
        ("It runs NavOS 3.13.", "3.13"),
        ("It runs GPT-6.", "GPT-6"),
        ("She spoke on Tuesday.", "Tuesday"),
        ("She spoke on January 12.", "January 12"),
        ("She spoke in May.", "May"),
        ("Tugs sail at 9:30 a.m.", "9:30 a.m"),
        ("She spoke last week.", "last week"),
        ("The ships come from Kestrava.", "Kestrava"),
        ("Kestrava builds the ships.", "Kestrava"),
        ("Apple built the ships.", "Apple"),
        ("Signal has confirmed the order.", "Signal"),
        ("The order came from Maria Novak.", "Maria Novak"),
        ("Swedish yards are full.", "Swedish"),
        ("There are 25 FBI tugs.", "FBI"),
        ("Teams has confirmed the order.", "Teams"),
        ("The FBI is watching.", "FBI"),
        ("The port was opened by President Abbott.", "former president"),
        ("Ondar called it “a gamble”.", "a gamble"),
        ("Ondar called it 'a gamble'.", "a gamble"),
        ("Ondar called it “a be”.", "a be"),
        ("Ondar called it “a bet.", "no partner"),
        ("“We will … sell the old fleet.”", "sell the old"),
        ("Novak said that the yards were “already full of orders”.", "paraphrase"),
        ("See https://ondar.example/order.", "https://ondar.example/order"),
        ("See ondar.example/Fleet?id=2.", "id=2"),
        ("See ondar.com.", "ondar.com"),
        ("As I reported, ships are coming.", "As I reported"),
        ("As we reported, the café has closed.", "As we reported"),
        ("My earlier dispatch saw it coming.", "My earlier dispatch"),
    ],
)
def test_an_invention_is_named(claim, named):
    assert [named in finding for finding in findings(claim, SOURCE)] == [True]


def test_a_callback_stands_on_the_wires_own_record():
    record = "This wire reported on Monday: Ondar orders ships."
    assert findings("As I reported on Monday, Ondar ordered ships.", f"{SOURCE}\n{record}") == []


def test_a_quotation_may_hold_a_sites_name():
    assert findings("It ran “Ondar.com is back”.", "Ondar.com is back") == []


def test_a_quotation_is_checked_in_a_script_without_spaces():
    source = "社長は「船を売るつもりはない」と述べた。"
    assert findings("「売るつもりはない」", source) == []
    assert findings("「買うつもりはない」", source) != []


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([*SOURCE.replace("we reported", "").split(), "İ", "٣", "ſix", "½"]))
)
def test_only_a_stray_mark_can_make_a_text_disagree_with_itself(parts):
    text = " ".join(parts)
    assert set(findings(text, text)) <= {"A quotation mark has no partner."}


@pytest.mark.parametrize("unit", ["1, ", "Aa ", "“a ", "a.", "'a ", "one ", "9", "President Aa "])
def test_a_long_repetitive_text_takes_little_time(unit):
    started = time.process_time()
    findings(unit * (3_000 // len(unit)), unit * (20_000 // len(unit)))
    assert time.process_time() - started < 2


@pytest.mark.parametrize("claim", ["It sank on frıday.", "It cost 7 mİllion.", "İN APRİL, fıve."])
def test_a_turkish_i_makes_no_english_date_or_number(claim):
    assert findings(claim, claim) == []
