"""Replaces an agent's house charter with a model's, when one is allowed."""

from datetime import datetime, timedelta

from services.editor.model_charter import write_charter
from shared.events import Event
from shared.events.editor import HOUSE, CharterStarted, CharterWritten
from shared.journal import Journal
from shared.models.asking import NoAnswer
from shared.models.router import Models
from shared.state.agent import Agent
from shared.state.desk import claimed

LEASE = timedelta(minutes=10)
AFTER_A_USELESS_REPLY = timedelta(hours=6)


def _claim(agent: Agent, now: datetime) -> list[Event]:
    due = agent.working and agent.charter_author == HOUSE and not claimed(agent.charter_claim, now)
    return [CharterStarted(until=now + LEASE)] if due else []


async def commission(journal: Journal[Agent], models: Models) -> None:
    if not await models.enabled("charter", journal.state.id):
        return
    if not (claim := await journal.decide("charter", _claim)):
        return
    answer = await write_charter(models, journal.state)

    def settle(agent: Agent, now: datetime) -> list[Event]:
        if not agent.charter_claim or agent.charter_claim.seq != claim.seq:
            return []
        if not isinstance(answer, NoAnswer):
            return [CharterWritten(charter=answer.value, author=answer.model)]
        soonest = now + (AFTER_A_USELESS_REPLY if answer.kind == "unusable" else LEASE)
        return [CharterStarted(until=max(answer.retry_at, soonest))]

    await journal.decide("charter", settle)
