"""A small wire with one of everything that a page can show."""

from datetime import timedelta

from shared.charter import Persona
from shared.events.discovery import CandidateFound
from shared.events.editor import Held, Rival, Selected, Spiked
from shared.events.stances import StanceReaffirmed, StanceReversed, StanceTaken
from shared.events.writer import DraftRefused, Passage, Published, Sentence
from shared.report import Report
from tests.gateway.given import CHARTER, add, agent_with, cycle

MARLOW = Persona(name="Marlow", domain="Harbours")
PASSAGE = "Pilots brought in nine ships before noon, the harbour master said."
VIEW = "A port that dredges late pays twice."


def dispatch(name, title="The harbour reopens", **changes):
    url = f"https://quay.example/{name}"
    sentences = changes.pop("sentences", None) or (
        Sentence(text="Nine ships berthed by noon, the Quay reports.", kind="fact", passages=(0,)),
        Sentence(text=VIEW, kind="opinion"),
    )
    fields = {
        "id": name,
        "story": name,
        "beat": "Dredging",
        "title": title,
        "text": " ".join(sentence.text for sentence in sentences),
        "rationale": "Two newsrooms had it, and it beat a piece on ferry menus.",
        "sources": (url,),
        "sentences": sentences,
        "passages": (Passage(url=url, publisher="The Quay", text=PASSAGE),),
        "author": "house",
    }
    return Published(**fields | changes)


def verdict(kind, story, reason="Only one outlet had it.", **changes):
    fields = {"title": story, "url": "https://quay.example/", "outlets": 1, "score": 31}
    return kind(story=story, reason=reason, judge="house", **fields | changes)


def found(story, now, title=None):
    report = Report(url="https://quay.example/", publisher="Q", title=title or story, published=now)
    return CandidateFound(story=story, beat="Dredging", fit=0.6, outlets=1, reports=(report,))


async def busy_wire(room, persona=MARLOW, title="The harbour reopens"):
    """`title` is used wherever a stranger's words can reach a page."""
    rival = Rival(story="menus", title=title, outlets=1, score=31, verdict="spiked", reason=title)
    charter = CHARTER.charter.model_copy(update={"voice": title, "beats": (title, *"bcd")})
    agent = await agent_with(
        room,
        CHARTER.model_copy(update={"charter": charter}),
        cycle(outcome="found", why=title, screened=40, found=3),
        verdict(Spiked, "menus", title, title=title),
        verdict(Selected, "first", title=title, score=78, rivals=(rival,)),
        dispatch("first", title, beat=title, rationale=title),
        StanceTaken(post="first", text=title),
        persona=persona,
    )
    room.clock.moment += timedelta(days=1)
    callback = Sentence(text=title, kind="callback", recalls="first")
    await add(
        room,
        agent,
        dispatch("second", "Queue clears", kind="follow_up", refers_to="first"),
        StanceReaffirmed(post="second", stance="first", text=title),
    )
    room.clock.moment += timedelta(days=1)
    now = room.clock.now()
    await add(
        room,
        agent,
        dispatch("third", title, kind="correction", refers_to="first", sentences=(callback,)),
        StanceReversed(post="third", stance="first", text=VIEW, was=title, admission=title),
        found("tugs", now, title),
        found("cranes", now),
        verdict(Held, "tugs", title, title=title, until=now + timedelta(hours=3)),
        DraftRefused(story="fog", title=title, reason="A figure was not in the evidence."),
        cycle(outcome="no_sources", why="The Quay timed out.", cycles=4),
    )
    return agent
