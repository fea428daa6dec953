from dataclasses import replace
from datetime import timedelta

from services.writer.correspondent import Copy, model_draft
from shared.models.asking import Answer, NoAnswer

VIEW = "A route with no spare lane is a risk that shippers keep choosing not to price at all."


class Scripted:
    def __init__(self, *replies):
        self.replies, self.asked = list(replies), []

    async def ask(self, ask):
        self.asked.append(ask)
        return self.replies.pop(0)


def reply(fact, kind="fact", cites="64 vessels"):
    passage = {"64 vessels": 5, "nothing": 99}[cites]
    views = [{"kind": "opinion", "passages": [], "text": VIEW}] * 7
    return Answer(
        Copy(sentences=[*views, {"kind": kind, "passages": [passage], "text": fact}]), "m"
    )


TRUE, INVENTED = reply("Courier counts 64 vessels in line."), reply("Some 90 vessels are in line.")


async def test_a_model_draft_cites_only_the_passages_that_it_used(commission, reports):
    draft = await model_draft(commission(reports), Scripted(TRUE))
    assert (draft.author, draft.sources) == ("m", (reports[1].url,))
    assert "64 vessels" in draft.passages[draft.sentences[-1].passages[0]].text


async def test_a_failed_draft_gets_one_repair_with_the_findings(commission, reports):
    models = Scripted(INVENTED, TRUE)
    draft = await model_draft(commission(reports), models)
    assert draft.repaired == ("The number 90 is not in the source.",)
    assert draft.repaired[0] in models.asked[1].pieces[-1].text


async def test_a_failed_repair_is_refused(commission, reports):
    refusal = await model_draft(commission(reports), Scripted(INVENTED, INVENTED, TRUE))
    assert refusal.findings == ("The number 90 is not in the source.",)


async def test_a_fact_needs_a_passage_and_a_callback_a_dispatch(commission, reports):
    models = Scripted(reply("Ships wait.", cites="nothing"), reply("It recurs.", kind="callback"))
    refusal = await model_draft(commission(reports), models)
    assert "No passage is given" in models.asked[1].pieces[-1].text
    assert refusal.findings == ("No earlier dispatch stands behind: It recurs.",)


async def test_after_six_hours_with_no_model_the_house_writes_and_says_so(commission, reports):
    job = commission(reports)
    down = NoAnswer("unavailable", "Out of tokens.", job.now + timedelta(hours=20))
    deferred = await model_draft(job, Scripted(down))
    assert deferred.retry_at == job.now + timedelta(hours=6)
    brief = await model_draft(replace(job, now=deferred.retry_at), Scripted(down))
    assert brief.text.endswith("This is a house brief: no model could be had to write it.")
