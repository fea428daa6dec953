import pytest

from services.writer.check import findings

SOURCE = (
    "Ondar Lines will spend 4.7 billion dollars on 1,200 ships in the U.S., calling it “a bet”."
)


@pytest.mark.parametrize(
    "claim",
    [
        "Ondar is spending $4.7bn.",
        "Carriers in the US want 1200 ships.",
        'Ondar\'s order is "a bet."',
    ],
)
def test_another_spelling_of_the_same_fact_is_accepted(claim):
    assert findings(claim, SOURCE) == []


@pytest.mark.parametrize(
    ("claim", "named"),
    [
        ("Ondar is spending $4.7 million.", "4.7 million"),
        ("The ships come from Kestrava.", "Kestrava"),
        ("Ondar called it “a gamble”.", "a gamble"),
        ("Ondar called it “a bet.", "no partner"),
        ("See https://ondar.example/order.", "https://ondar.example/order"),
        ("As I reported, ships are coming.", "As I reported"),
    ],
)
def test_an_invention_is_named(claim, named):
    assert [named in finding for finding in findings(claim, SOURCE)] == [True]
