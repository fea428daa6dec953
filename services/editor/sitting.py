"""One sitting of the desk, before the house editor or a model."""

from datetime import datetime, timedelta
from typing import Literal

from services.editor import house
from services.editor.model_judge import judge_desk
from services.editor.verdicts import verdicts
from services.editor.window import Opening, awaits_verdict
from shared.events import Event
from shared.events.editor import HOUSE, DeskAdjourned, DeskOpened
from shared.events.models import Urgency
from shared.models.asking import NOT_WORTH_WAITING, NoAnswer
from shared.models.router import Models
from shared.newsroom import Newsroom
from shared.recall import recall
from shared.state.agent import Agent
from shared.state.desk import claimed

LEASE = timedelta(minutes=10)
SHORTEST_ADJOURNMENT = timedelta(minutes=1)
HOUSE_STANDS_IN_AFTER = timedelta(hours=1)


def desk_is_free(agent: Agent, now: datetime) -> bool:
    return agent.working and not agent.desk.assignment and not claimed(agent.desk.claim, now)


def house_stands_in(agent: Agent, now: datetime) -> bool:
    """News will not keep while a model is away."""
    since = agent.desk.adjourned_since
    return since is not None and now - since >= HOUSE_STANDS_IN_AFTER


class Sitting:
    def __init__(self, room: Newsroom, agent: Agent, opening: Opening, filed: int) -> None:
        self._room, self._journal = room, room.agent(agent.id)
        self._opening, self._filed = opening, filed

    async def before_the_house(self) -> None:
        rulings = {s.story.candidate.story: house.ruling(*s) for s in self._opening.desk}

        def rule(agent: Agent, now: datetime) -> list[Event]:
            opened = self._open(agent, now, "house")
            return opened and [*opened, *verdicts(self._opening, rulings, HOUSE, now)]

        await self._journal.decide("desk", rule)

    async def before_a_model(self, models: Models) -> None:
        claim = await self._journal.decide("desk", lambda a, now: self._open(a, now, "model"))
        if not claim:
            return
        agent = self._journal.state
        headlines = " ".join(scored.story.lead.title for scored in self._opening.desk[:3])
        memories = (await recall(self._room, agent.id, headlines)).memories
        urgency: Urgency = (
            "breaking" if self._opening.breaking else "routine" if self._filed else "first"
        )
        answer = await judge_desk(
            models,
            agent,
            self._opening.desk,
            memories,
            claim.at,
            urgency,
            house_on=NOT_WORTH_WAITING,
        )

        def rule(agent: Agent, now: datetime) -> list[Event]:
            if not agent.exists or not agent.desk.claim or agent.desk.claim.seq != claim.seq:
                return []
            if isinstance(answer, NoAnswer):
                return [_adjourn(agent, answer, now)]
            return [*verdicts(self._opening, answer.value, answer.model, now)]

        await self._journal.decide("desk", rule)

    def _open(self, agent: Agent, now: datetime, judge: Literal["house", "model"]) -> list[Event]:
        """Nothing, if another replica has judged or filed since these stories were sorted."""
        stories = tuple(scored.story.candidate.story for scored in self._opening.desk)
        unjudged = all(
            story in agent.desk.candidates and awaits_verdict(agent.desk.candidates[story], now)
            for story in stories
        )
        if not (unjudged and desk_is_free(agent, now) and len(agent.wire.filed) == self._filed):
            return []
        return [DeskOpened(stories=stories, until=now + LEASE, judge=judge)]


def _adjourn(agent: Agent, failure: NoAnswer, now: datetime) -> DeskAdjourned:
    house_at = (agent.desk.adjourned_since or now) + HOUSE_STANDS_IN_AFTER
    until = max(min(failure.retry_at, house_at), now + SHORTEST_ADJOURNMENT)
    return DeskAdjourned(reason=failure.reason, until=until, seen=failure.kind == "unusable")
