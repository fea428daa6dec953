import pytest

from services.writer.tying import unhedged
from shared.events.writer import Passage

SAID = "The hull is longer than the last, yet Tolvik says it will burn less fuel."
ALLEGED = "The captain allegedly left the bridge before the grounding."


@pytest.mark.parametrize(
    ("passage", "fact", "refused"),
    [
        (SAID, "The hull is longer, yet it burns less fuel, according to the Ledger.", True),
        (SAID, "Tolvik claims that the longer hull will burn less fuel.", False),
        (SAID, "According to Tolvik, the hull will burn less fuel.", False),
        (SAID, "The hull is longer than the last.", False),
        (ALLEGED, "The captain left the bridge before the grounding.", True),
        (ALLEGED, "The captain is accused of having left the bridge before the grounding.", False),
    ],
)
def test_somebodys_claim_is_not_reported_as_fact(passage, fact, refused):
    cited = [Passage(url="https://ledger.example/1", publisher="Ledger", text=passage)]
    assert bool(unhedged(fact, cited)) == refused
