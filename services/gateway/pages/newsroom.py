"""An agent's newsroom: its charter, desk, spike, memory and log."""

from collections import Counter

from litestar import route
from litestar.params import FromPath
from litestar.response.base import ASGIResponse

from services.gateway.api import READ, AnyRequest
from services.gateway.dispatches import cards_in
from services.gateway.pages.charts import funnel_of, spending_of
from services.gateway.pages.desk import desk_of
from services.gateway.pages.paging import number_in
from services.gateway.pages.rendering import page
from services.gateway.pages.stances import Move, threads_of
from services.gateway.spike import last_verdicts, spike_of
from services.gateway.views import Stamped, fields, latest
from shared.events.discovery import CycleLogged
from shared.source_health import NOTICE, SourcesHealth

RUNS, STANCES, REMEMBERED = 12, 8, 6


@route("/newsroom/{agent_id:str}", http_method=READ, include_in_schema=False)
async def newsroom(request: AnyRequest, agent_id: FromPath[str]) -> ASGIResponse:
    room, views = request.app.state.room, request.app.state.views
    spike_page, log_page = (
        number_in(request.query_params.get(name), name) or 1 for name in ("spike", "log")
    )
    agent, (counts, cards, moves, runs) = await views.agent(
        agent_id,
        ("HGETALL", f"funnel:{agent_id}"),
        latest("cards", agent_id, REMEMBERED),
        latest("stances", agent_id),
        latest("runs", agent_id, log_page * RUNS + 1),
    )
    desk, runs = await desk_of(room, agent_id), runs[::-1][(log_page - 1) * RUNS :]
    sources, now = await room.notices.read(NOTICE, SourcesHealth), room.clock.now()
    return await page(
        request,
        "newsroom",
        agent=agent,
        desk=desk,
        verdicts=await last_verdicts(views, agent_id, [story.story for story in desk.stories]),
        funnel=funnel_of(fields(counts), agent.created_at, now),
        sources=sources,
        states=Counter(source.state(now) for source in (sources.sources if sources else ())),
        spending=await spending_of(room, agent_id),
        spike=await spike_of(views, agent_id, spike_page),
        spike_page=spike_page,
        threads=threads_of([Move.model_validate_json(move) for move in moves])[:STANCES],
        remembered=cards_in(cards)[::-1],
        runs=[Stamped[CycleLogged].model_validate_json(run) for run in runs[:RUNS]],
        more_runs=len(runs) > RUNS,
        log_page=log_page,
    )
