"""The routes behind the operator's token."""

import hashlib
import hmac
from typing import Any

from litestar import Response, delete, post
from litestar.connection import ASGIConnection
from litestar.params import FromPath

from services.gateway.api import NO_STORE, AnyRequest, Json
from services.gateway.feeds import outlast_looks
from services.gateway.refusals import Refusal, unknown_agent
from services.gateway.tick import request_cycles, run_cycles
from shared.events.lifecycle import AgentDeleted, Trigger
from shared.newsroom import Newsroom

_TRIGGERS: tuple[Trigger, ...] = ("http", "manual", "actions")


async def operator_only(connection: ASGIConnection[Any, Any, Any, Any], _handler: object) -> None:
    token = connection.app.state.room.settings.operator_token
    wanted = token.get_secret_value().strip().encode() if token else b""
    scheme, _, given = connection.headers.get("authorization", "").partition(" ")
    # Digests are of one length, so the time taken says nothing of the token's.
    same = hmac.compare_digest(
        hashlib.sha256(given.strip().encode("latin-1")).digest(), hashlib.sha256(wanted).digest()
    )
    if not (wanted and scheme.lower() == "bearer" and same):
        message = "Send the operator's token as `Authorization: Bearer TOKEN`."
        raise Refusal(401, "unauthorized", message, {"www-authenticate": "Bearer"})


@post("/api/agent/tick", guards=[operator_only], status_code=202)
async def tick(request: AnyRequest) -> Json:
    room, asked = request.app.state.room, request.query_params.get("trigger", "http")
    if not (trigger := next((known for known in _TRIGGERS if known == asked), None)):
        raise Refusal(400, "invalid_trigger", "The trigger is http, manual or actions.")
    if request.query_params.get("wait") in ("1", "true"):
        return Response(await run_cycles(room, trigger), status_code=200, headers=NO_STORE)
    await request_cycles(room, trigger)
    return Response({"accepted": True, "trigger": trigger}, headers=NO_STORE)


@delete("/api/internal/agent/{agent_id:str}", guards=[operator_only], status_code=200)
async def delete_agent(request: AnyRequest, agent_id: FromPath[str]) -> Json:
    room: Newsroom = request.app.state.room
    row, _ = await request.app.state.views.agent(agent_id)
    if not await room.agent(agent_id).decide(
        "operator", lambda agent, _: [AgentDeleted()] if agent.exists else []
    ):
        raise unknown_agent()
    await outlast_looks()
    counts = {"posts": row.published, "rejections": row.spiked, "runs": row.runs}
    return Response({"deleted": True, "agentId": agent_id, **counts}, headers=NO_STORE)


ROUTES = [tick, delete_agent]
