"""What the gateway and the command line record about an agent."""

from typing import Literal

from shared.charter import Charter, Persona
from shared.events.base import BaseEvent

Trigger = Literal["clock", "http", "manual", "actions"]


class AgentCreated(BaseEvent):
    type: Literal["AgentCreated"] = "AgentCreated"
    persona: Persona


class AgentPaused(BaseEvent):
    type: Literal["AgentPaused"] = "AgentPaused"


class AgentResumed(BaseEvent):
    type: Literal["AgentResumed"] = "AgentResumed"


class AgentDeleted(BaseEvent):
    type: Literal["AgentDeleted"] = "AgentDeleted"


class CharterAmended(BaseEvent):
    type: Literal["CharterAmended"] = "CharterAmended"
    charter: Charter
    by: str


class CycleRequested(BaseEvent):
    type: Literal["CycleRequested"] = "CycleRequested"
    trigger: Trigger


LifecycleEvent = (
    AgentCreated | AgentPaused | AgentResumed | AgentDeleted | CharterAmended | CycleRequested
)
