"""The routes behind the operator's token."""

from collections.abc import Iterator
from contextlib import contextmanager

from litestar import Response, delete, get, post, put
from litestar.params import FromPath

from services.gateway import roster
from services.gateway.api import NO_STORE, AnyRequest, Json, persona_in
from services.gateway.bearer import operator_only
from services.gateway.charter_yaml import BadCharter, as_yaml, from_yaml
from services.gateway.dossier import camel_keys
from services.gateway.naming import Unknown
from services.gateway.refusals import Refusal, unknown_agent
from services.gateway.tick import request_cycles, run_cycles
from shared.events.lifecycle import Trigger

AGENTS, AGENT = "/api/internal/agents", "/api/internal/agent/{agent_id:str}"
YAML = "application/yaml"
_TRIGGERS: tuple[Trigger, ...] = ("http", "manual", "actions")


@post("/api/agent/tick", guards=[operator_only], status_code=202)
async def tick(request: AnyRequest) -> Json:
    room, asked = request.app.state.room, request.query_params.get("trigger", "http")
    if not (trigger := next((known for known in _TRIGGERS if known == asked), None)):
        raise Refusal(400, "invalid_trigger", "The trigger is http, manual or actions.")
    if request.query_params.get("wait") in ("1", "true"):
        return Response(await run_cycles(room, trigger), status_code=200, headers=NO_STORE)
    await request_cycles(room, trigger)
    return Response({"accepted": True, "trigger": trigger}, headers=NO_STORE)


@get(AGENTS, guards=[operator_only])
async def list_agents(request: AnyRequest) -> Json:
    found = await roster.listings(request.app.state.room)
    return Response({"agents": [camel_keys(one.model_dump()) for one in found]}, headers=NO_STORE)


@post(AGENTS, guards=[operator_only], status_code=201)
async def create_agent(request: AnyRequest) -> Json:
    persona = persona_in(await request.body())
    agent_id = await request.app.state.room.create_agent(persona, "operator")
    return Response({"agentId": agent_id}, headers=NO_STORE)


@delete(AGENT, guards=[operator_only], status_code=200)
async def delete_agent(request: AnyRequest, agent_id: FromPath[str]) -> Json:
    row, _ = await request.app.state.views.agent(agent_id)
    with _refusing():
        await roster.remove(request.app.state.room, agent_id)
    counts = {"posts": row.published, "rejections": row.spiked, "runs": row.runs}
    return Response({"deleted": True, "agentId": agent_id, **counts}, headers=NO_STORE)


@post(f"{AGENT}/pause", guards=[operator_only], status_code=200)
async def pause(request: AnyRequest, agent_id: FromPath[str]) -> Json:
    return await _set_paused(request, agent_id, True)


@post(f"{AGENT}/resume", guards=[operator_only], status_code=200)
async def resume(request: AnyRequest, agent_id: FromPath[str]) -> Json:
    return await _set_paused(request, agent_id, False)


@get(f"{AGENT}/charter", guards=[operator_only], media_type=YAML)
async def show_charter(request: AnyRequest, agent_id: FromPath[str]) -> Response[bytes]:
    with _refusing():
        charter = await roster.charter_of(request.app.state.room, agent_id)
    return Response(as_yaml(charter).encode(), headers=NO_STORE)


@put(f"{AGENT}/charter", guards=[operator_only])
async def amend_charter(request: AnyRequest, agent_id: FromPath[str]) -> Json:
    with _refusing():
        charter = from_yaml(await request.body())
        changed = await roster.amend(request.app.state.room, agent_id, charter, "bearer token")
    return Response({"agentId": agent_id, "changed": changed}, headers=NO_STORE)


async def _set_paused(request: AnyRequest, agent_id: str, paused: bool) -> Json:
    with _refusing():
        changed = await roster.set_paused(request.app.state.room, agent_id, paused)
    status = "paused" if paused else "active"
    return Response({"agentId": agent_id, "status": status, "changed": changed}, headers=NO_STORE)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Unknown:
        raise unknown_agent() from None
    except roster.NoCharterYet as error:
        raise Refusal(404, "no_charter", str(error)) from None
    except BadCharter as error:
        raise Refusal(400, "invalid_charter", str(error)) from None


ROUTES = [tick, list_agents, create_agent, delete_agent, pause, resume, show_charter, amend_charter]
