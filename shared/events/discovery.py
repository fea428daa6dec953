"""What discovery records."""

from typing import Literal

from shared.events.base import BaseEvent
from shared.events.lifecycle import Trigger
from shared.report import Report


class CandidateFound(BaseEvent):
    type: Literal["CandidateFound"] = "CandidateFound"
    story: str
    beat: str
    fit: float
    """From 0 to 1: how squarely the story sits on the agent's beat."""
    outlets: int
    """Independent outlets: carriers of one text count once, and so does one outlet's many."""
    reports: tuple[Report, ...]


class CandidateCorroborated(BaseEvent):
    type: Literal["CandidateCorroborated"] = "CandidateCorroborated"
    story: str
    fit: float
    outlets: int
    reports: tuple[Report, ...]
    """Only those that the log does not have yet."""


class CycleLogged(BaseEvent):
    type: Literal["CycleLogged"] = "CycleLogged"
    trigger: Trigger
    outcome: Literal["found", "quiet", "no_sources"]
    why: str
    cycles: int = 1
    """A run of identical quiet cycles shares one entry an hour."""
    screened: int = 0
    """Stories that were new or had grown since the last entry."""
    found: int = 0
    widened: bool = False


DiscoveryEvent = CandidateFound | CandidateCorroborated | CycleLogged
