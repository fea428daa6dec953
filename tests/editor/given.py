"""An agent's history as events, folded with no server."""

from datetime import UTC, datetime, timedelta

from services.editor.house_charter import house_charter
from shared.charter import Persona
from shared.entry import Entry
from shared.events.discovery import CandidateFound
from shared.events.editor import CharterWritten, Selected
from shared.events.lifecycle import AgentCreated
from shared.events.writer import Passage, Published
from shared.report import Report
from shared.state.agent import Agent

MIDNIGHT = datetime(2026, 3, 2, tzinfo=UTC)
PERSONA = Persona(name="Harbour Light", domain="Shipping")
OUTLETS = ("Ledger", "Courier", "Signal", "Tribune", "Beacon", "Herald", "Gazette", "Mercury")
GROUNDING = "Container ship runs aground and blocks Verrow Canal"
LEDE = "A ship blocked the Verrow Canal on Monday, officials said, and 64 vessels are waiting."


def hour(count):
    return MIDNIGHT + timedelta(hours=count)


def record(agent, at, *events):
    entry = {"subject": "log.agent.a", "cause": "test", "by": "test", "prev": ""}
    agent.apply(Entry(seq=agent.seq + 1, at=at, events=events, **entry))
    return agent


def new_agent(at=MIDNIGHT - timedelta(days=1)):
    charter = CharterWritten(charter=house_charter(PERSONA), author="house")
    return record(Agent(), at, AgentCreated(persona=PERSONA), charter)


def reports(title=GROUNDING, outlets=1, at=MIDNIGHT, summary=LEDE, path="news"):
    slug = "-".join(title.lower().split())
    return tuple(
        Report(
            url=f"https://{name.lower()}.example/{path}/{slug}",
            publisher=name,
            title=title,
            summary=summary,
            published=at,
        )
        for name in OUTLETS[:outlets]
    )


def found(story, reports, fit=0.9):
    outlets = len({report.publisher for report in reports})
    return CandidateFound(story=story, beat="Canals", fit=fit, outlets=outlets, reports=reports)


def file(agent, at, story, told=None, breaking=False):
    told = told or reports(f"Yard {story} lays a keel", at=at, summary="Work has begun on a ferry.")
    lead = {"story": story, "title": told[0].title}
    verdict = {
        "url": told[0].url,
        "outlets": len(told),
        "score": 80,
        "reason": "",
        "judge": "house",
    }
    post = Published(
        id=f"post-{story}",
        beat="Canals",
        text=told[0].summary,
        rationale="",
        sources=(told[0].url,),
        sentences=(),
        passages=(Passage(url=told[0].url, publisher=told[0].publisher, text=told[0].summary),),
        author="house",
        **lead,
    )
    selected = Selected(breaking=breaking, **lead, **verdict)
    return record(agent, at, found(story, told), selected, post)
