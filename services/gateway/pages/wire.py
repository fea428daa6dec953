"""An agent's publication: a page of its dispatches, or one of them with all that is behind it."""

from litestar import route
from litestar.params import FromPath
from litestar.response.base import ASGIResponse

from services.gateway.api import READ, AnyRequest
from services.gateway.dispatches import filing, leaf, selection_of
from services.gateway.pages.charts import funnel_of
from services.gateway.pages.desk import desk_of
from services.gateway.pages.paging import number_in
from services.gateway.pages.rendering import page
from services.gateway.views import fields


@route("/wire/{agent_id:str}", http_method=READ, include_in_schema=False)
async def wire(request: AnyRequest, agent_id: FromPath[str]) -> ASGIResponse:
    room, views = request.app.state.room, request.app.state.views
    query = request.query_params.get("q", "").strip()
    before = number_in(request.query_params.get("before"), "before")
    found = await leaf(views, agent_id, query, before)
    funnel = None
    if not found.agent.published:
        _, (counts,) = await views.agent(agent_id, ("HGETALL", f"funnel:{agent_id}"))
        funnel = funnel_of(fields(counts), found.agent.created_at, room.clock.now())
    return await page(
        request,
        "wire",
        agent=found.agent,
        leaf=found,
        query=query,
        desk=await desk_of(room, agent_id),
        funnel=funnel,
    )


@route("/wire/{agent_id:str}/dispatch/{post_id:str}", http_method=READ, include_in_schema=False)
async def dispatch(
    request: AnyRequest, agent_id: FromPath[str], post_id: FromPath[str]
) -> ASGIResponse:
    views = request.app.state.views
    agent, filed = await filing(views, agent_id, post_id)
    selection = await selection_of(views, agent_id, filed)
    return await page(request, "dispatch", agent=agent, filed=filed, selection=selection)
