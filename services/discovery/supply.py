"""Where items come from, as an agent's cycle sees it."""

from collections.abc import Sequence
from datetime import datetime

from services.discovery.stories import Story


class Supply:
    ready = False
    """Whether the first intake has been grouped, or every source has failed."""

    async def round(self) -> datetime | None:
        """Takes in what the sources have, and says when to look again."""
        raise NotImplementedError

    def want(self, agent_id: str, queries: Sequence[str], feeds: Sequence[str]) -> None:
        """Queues an agent's searches for this cycle, and notes its specialist feeds."""

    def down(self) -> str | None:
        """A sentence, if no source is answering."""
        return None

    async def read(self, story: Story) -> None:
        """Sees that the story's article text is in the clippings, or on its way."""

    async def stop(self) -> None:
        """Ends any fetching."""
