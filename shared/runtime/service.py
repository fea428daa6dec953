"""What a service is: steps that fold the log, do what is due, and say when to look again."""

from datetime import datetime
from typing import ClassVar


class Service:
    """Events and timers only wake it. Any call may be lost, late or repeated without harm."""

    name: ClassVar[str]
    per_agent: ClassVar[bool] = True
    """If false, `step` is never called and every entry in the log wakes `round`."""
    exclusive: ClassVar[bool] = False
    """If true, one instance works and the others stand by."""

    async def start(self) -> None:
        """Runs before any work, and again whenever a standby takes over."""

    async def stop(self) -> None:
        """Ends whatever `start` began."""

    async def round(self) -> datetime | None:
        """Work done once for all agents. The operator's records also wake it."""
        return None

    async def step(self, agent_id: str) -> datetime | None:
        """Work for one agent. None means that only a new entry can make anything due."""
        return None
