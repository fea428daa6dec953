"""`nightdesk audit rejudge`."""

from collections import deque
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter, validators

from nightdesk.audit.comparison import Comparison
from nightdesk.audit.past_feed import agent_in
from nightdesk.audit.rejudging import PastDesk, past_desks, rejudged
from nightdesk.audit.sources import Served
from nightdesk.charter_file import read_charter
from nightdesk.premises import DataOption, existing, newsroom_at
from nightdesk.terminal import one_line
from shared.clock import stamp
from shared.embeddings import embedder
from shared.errors import NightdeskError
from shared.models.asking import NoAnswer
from shared.models.router import Models

DESKS = {"house": 100, "model": 6}


async def rejudge(
    *,
    agent: str | None = None,
    charter: Annotated[Path | None, Parameter(allow_leading_hyphen=True)] = None,
    judge: Literal["house", "model"] = "house",
    last: Annotated[int | None, Parameter(validator=validators.Number(gt=0, lte=10_000))] = None,
    data: DataOption = None,
) -> None:
    """Judge past desks again, and show what would have changed. The wire is not touched.

    Args:
        agent: Its id, the start of it, its name or domain. Default: the only one.
        charter: Another charter, as YAML. Default: the one in force at each desk.
        judge: The house editor, or the enabled model, whose calls are logged and budgeted.
        last: How many of the latest desks. Default: 100, or 6 before a model.
    """
    other = read_charter(charter) if charter else None
    async with newsroom_at(existing(data)) as room:
        models, source = Models(room) if judge == "model" else None, Served(room.log)
        if models and not await models.enabled("judge"):
            raise NightdeskError("No model is enabled. `nightdesk models enable` allows one.")
        desks = deque[PastDesk](maxlen=last or DESKS[judge])
        async for desk in past_desks(source, await agent_in(source, agent)):
            desks.append(desk)
        compared: list[Comparison] = []
        for desk in desks:
            would = await rejudged(desk, other, embedder(room.settings.embedding_model), models)
            if isinstance(would, NoAnswer):
                done = f"{len(compared)} of {len(desks)} desks"
                raise NightdeskError(one_line(f"The model stopped after {done}. {would.reason}"))
            compared.append(comparison := Comparison.of(desk.verdicts, would))
            if comparison.changes:
                print(stamp(desk.at), *map(one_line, comparison.lines()), sep="\n  ")
    print(
        f"Desks judged again: {len(compared)}. "
        f"With another winner, or none: {sum(one.another_winner for one in compared)}. "
        f"Verdicts changed: {sum(len(one.changes) for one in compared)}."
    )
