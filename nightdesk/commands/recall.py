"""`nightdesk agent recall`."""

from collections.abc import Iterator
from datetime import UTC, datetime

from pydantic import ValidationError

from nightdesk.premises import DataOption, existing, newsroom_at
from nightdesk.terminal import one_line
from services.gateway.roster import named
from shared.errors import NightdeskError, causes, flag
from shared.recall import Question, Recollection


async def recall(
    agent: str,
    query: str,
    /,
    *,
    limit: int = 5,
    as_of: datetime | None = None,
    json: bool = False,
    data: DataOption = None,
) -> None:
    """Show what an agent remembers of something, and what it has withdrawn.

    Parameters
    ----------
    agent
        The agent's id, the start of it, its name or its domain.
    query
        A question, a headline or a few words.
    limit
        The most memories to show.
    as_of
        Show what it held at this time (UTC unless it says otherwise), rather than now.
    json
        Print the answer as JSON.
    """
    from services.memory.library import Library  # slow to import, and other verbs do without it

    try:
        when = as_of and as_of.replace(tzinfo=as_of.tzinfo or UTC)
        question = Question(query=query, limit=limit, as_of=when)
    except ValidationError as error:
        raise NightdeskError(
            causes(error, lambda f: "QUERY" if f == "query" else flag(f))
        ) from None
    async with newsroom_at(existing(data)) as room:
        agent_id = await named(room, agent)
        answer = await (await Library.of(room)).answer(agent_id, question)
    print(answer.model_dump_json() if json else "\n".join(_lines(answer)))


def _lines(answer: Recollection) -> Iterator[str]:
    if answer.abstained:
        yield answer.abstained
    for memory in answer.memories:
        yield f"{memory.at:%Y-%m-%d}  {memory.kind:<7}  {one_line(memory.text)}"
        yield f"{'':21}dispatch {memory.post}, score {memory.score:.2f}"
    for belief in answer.beliefs:
        yield f"The charter holds: {one_line(belief)}"
    for left in answer.left_out:
        yield f"Left out: the {left.kind} in dispatch {left.post}. {left.why}"
