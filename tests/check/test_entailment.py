import json

from services.writer.check.entailment import Entailment
from services.writer.check.premises import PREMISE_WORDS, Premises
from shared.charter import Persona
from shared.events.models import ModelsEnabled
from shared.models.asking import NoAnswer
from shared.models.router import Models

SOURCE = "The council may close the ferry. Fares rose in the spring."
FACTS = [(claim, SOURCE) for claim in ("Tickets cost more.", "The council has closed the ferry.")]


async def judged(room, facts, enabled=True, views=()):
    if enabled:
        terms = {"tiers": ("fast", "quality"), "daily_tokens": 400_000, "by": "test", "why": ""}
        await room.operator.append("operator", ModelsEnabled(provider="groq", **terms))
    agent = await room.create_agent(Persona(name="Desk", domain="Ferries"), "test")
    return await Entailment(Models(room)).findings(facts, views=views, agent=agent, story="ferry")


def answers(*verdicts):
    listed = [{"label": f"claim {n}", "supported": said} for n, said in enumerate(verdicts, 1)]
    return json.dumps({"answers": listed})


async def test_one_call_judges_a_draft_and_names_the_overstated_sentence(room, groq):
    groq.script.append(answers(True, False))
    (finding,) = await judged(room, FACTS)
    assert "has closed the ferry" in finding
    assert json.dumps(groq.requests).count("Fares rose") == 1


async def test_views_are_judged_in_the_same_call_and_their_background_is_kept_apart(room, groq):
    said = {"claim 1": True, "view 1": True, "view 2": False}
    groq.script.append(
        json.dumps({"answers": [{"label": k, "supported": v} for k, v in said.items()]})
    )
    views = [(view, f"{SOURCE}\nFerries matter.") for view in ("A pity.", "Its debts doomed it.")]
    (finding,) = await judged(room, FACTS[:1], views=views)
    assert "debts" in finding
    (request,) = groq.requests
    assert json.dumps('"background">\nFerries matter.\n<')[1:-1] in json.dumps(request)


async def test_a_sentence_that_the_checker_passes_over_is_not_passed(room, groq):
    groq.script.append(answers(True))
    assert len(await judged(room, FACTS)) == 1


async def test_a_checker_that_fails_passes_nothing(room, groq):
    groq.script.extend(["no idea"] * 6)
    assert isinstance(await judged(room, FACTS), NoAnswer)


async def test_no_call_is_made_without_the_operators_word(room, groq):
    assert (await judged(room, FACTS, enabled=False), groq.requests) == ((), [])


async def test_a_sentence_of_the_source_costs_no_call_but_part_of_one_does(room, groq):
    source = "Nobody believes that Fares rose in the spring. The ferry sails."
    assert (await judged(room, [("The ferry sails.", source)]), groq.requests) == ((), [])
    groq.script.append(answers(False))
    assert await judged(room, [("Fares rose in the spring.", source)])


def test_a_premise_gathers_what_bears_on_a_claim_from_all_over_a_source():
    filler = " ".join(f"Gulls circled buoy number {n} all morning." for n in range(60))
    source = f"{filler} Kessler runs the yard. She signed the order. {filler} It is for six tugs."
    premise = Premises(source).premise("She signed the big order for tugs.")
    assert "Kessler runs the yard. She signed the order. It is for six tugs." in premise
    assert len(premise.split()) <= PREMISE_WORDS
