"""A small fictional story, and the commission to write it."""

from datetime import UTC, datetime, timedelta

import pytest

from services.writer.commission import Commission
from shared.charter import Persona
from shared.events.editor import Selected
from shared.report import Report
from shared.state.desk import Candidate

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)
TITLE = "Container ship runs aground and blocks Verrow Canal"


@pytest.fixture
def report():
    def make(publisher, summary, title=TITLE, **more):
        url = f"https://{publisher.lower().replace(' ', '-')}.example/{len(summary)}"
        given = {"url": url, "published": NOW - timedelta(hours=2)} | more
        return Report(publisher=publisher, title=title, summary=summary, **given)

    return make


@pytest.fixture
def reports(report):
    return [
        report(
            "Ledger",
            "A container ship ran aground in the Verrow Canal on Monday, blocking the waterway in "
            "both directions. It lost steering in a crosswind near the southern locks.",
        ),
        report(
            "Courier",
            "The Verrow Canal is blocked after a container ship ran aground on Monday. Agents "
            "count 64 vessels waiting at the two entrances of the canal, including 17 tankers.",
        ),
    ]


@pytest.fixture
def commission():
    def make(reports, selection=None, **more):
        main = reports[0]
        chosen = {"score": 80, "reason": "The canal is shut.", "judge": "house"} | (selection or {})
        story = {"story": "canal", "outlets": len(reports)}
        times = {"found_at": NOW, "changed_at": NOW, "stale_at": main.stale_at}
        return Commission(
            agent="agent",
            persona=Persona(name="Harbour Light", domain="Ocean shipping"),
            charter=None,
            selection=Selected(title=main.title, url=main.url, **story, **chosen),
            candidate=Candidate(beat="canals", fit=1, reports=reports, **story, **times),
            **{"selected_at": NOW, "now": NOW} | more,
        )

    return make
