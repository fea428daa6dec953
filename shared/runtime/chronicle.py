"""A log line for each event appended, so that one filter follows a story through every service."""

import structlog

from shared.entry import Entry
from shared.runtime.metrics import EVENTS

TOLD = ("story", "stories", "id", "title", "score", "reason", "outcome", "purpose", "tokens")
"""Never a whole event: some hold an article's text, or where the operator has things sent."""
NOTABLE = {"AgentCreated", "AgentDeleted", "CharterWritten", "DraftRefused", "Published"}
"""The rest are routine, and left out of logs meant for a person."""
logger = structlog.get_logger()


def chronicle(entry: Entry) -> None:
    # Unconfigured, structlog writes to standard output, where a command's results go.
    if not structlog.is_configured():
        return
    for event in entry.events:
        EVENTS.labels(event.type).inc()
        fields = vars(event)
        logger.info(
            event.type,
            agent=entry.agent or fields.get("agent"),
            seq=entry.seq,
            routine=event.type not in NOTABLE,
            **{name: fields[name] for name in TOLD if name in fields},
        )
