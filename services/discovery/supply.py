"""Where items come from, as an agent's cycle sees it."""

from collections.abc import Sequence
from datetime import datetime

from services.discovery.stories import Own, Story
from shared.charter import Charter


class Supply:
    ready = False
    """Whether the first intake has been grouped, or every source has failed."""

    async def round(self) -> datetime | None:
        """Takes in what the sources have, and says when to look again."""
        raise NotImplementedError

    def want(self, agent_id: str, charter: Charter, queries: Sequence[str], newborn: bool) -> None:
        """Queues an agent's searches for this cycle, and keeps its feeds being read."""

    def own(self, agent_id: str) -> Own:
        return frozenset()

    def down(self) -> str | None:
        """A sentence, if no source is answering."""
        return None

    def read(self, story: Story) -> None:
        """Sees that the story's article text is in the clippings, or on its way."""

    async def look_again(self, url: str) -> str | None:
        """A page's text as it stands now, never from the clippings. None if it cannot be had."""
        return None

    async def stop(self) -> None:
        """Ends any fetching."""
