"""What each agent has spent on models."""

from dataclasses import dataclass

from shared.events.models import BudgetReserved, ModelCalled
from shared.models.budget import BUDGET_SUBJECT
from shared.newsroom import Newsroom


@dataclass
class Usage:
    calls: int = 0
    tokens: int = 0


async def usage_by_agent(room: Newsroom) -> dict[str, Usage]:
    """Over the whole log. A reservation never settled counts as spent; an idle agent is absent."""
    calls: dict[str, BudgetReserved | ModelCalled] = {}
    async for records in room.log.replay(subject=BUDGET_SUBJECT):
        for record in records:
            for event in record.entry().events:
                if isinstance(event, BudgetReserved | ModelCalled):
                    calls[event.call] = event
    usage: dict[str, Usage] = {}
    for call in calls.values():
        spent = usage.setdefault(call.agent, Usage())
        spent.calls += 1
        spent.tokens += call.tokens
    return usage
