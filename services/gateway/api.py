"""The routes that need no token."""

import asyncio
import codecs
from typing import Any

from litestar import HttpMethod, Request, Response, post, route
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.params import FromPath
from litestar.response.base import ASGIResponse
from pydantic import ValidationError

from services.gateway.conditional import answer
from services.gateway.door import admit
from services.gateway.dossier import dossier_of
from services.gateway.health.report import health_of
from services.gateway.refusals import Refusal, unknown_agent
from shared.charter import Persona
from shared.errors import causes
from shared.frozen import Frozen

INIT, FEED = "/api/agent/init", "/api/agent/feed"
READ = [HttpMethod.GET, HttpMethod.HEAD]
"""Uptime monitors ask with HEAD."""
MOST_BODY_BYTES = 1 << 20
BODY_SECONDS = 20
NO_STORE = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
ANY_ORIGIN = NO_STORE | {"access-control-allow-origin": "*"}
_PREFLIGHT = ANY_ORIGIN | {
    "access-control-allow-methods": "GET, POST, OPTIONS",
    "access-control-allow-headers": "authorization, content-type, *",
    "access-control-max-age": "86400",
}
AnyRequest = Request[Any, Any, Any]
Json = Response[dict[str, Any]]


class _Init(Frozen):
    persona: Persona


def persona_in(body: bytes) -> Persona:
    """The parser refuses nesting past 200 levels."""
    try:
        return _Init.model_validate_json(body.removeprefix(codecs.BOM_UTF8)).persona
    except ValidationError as error:
        malformed = error.errors()[0]["type"] == "json_invalid"
        code = "invalid_json" if malformed else "invalid_persona"
        raise Refusal(400, code, causes(error)) from None


@post(INIT, status_code=200)
async def init(request: AnyRequest) -> Json:
    try:
        async with asyncio.timeout(BODY_SECONDS):
            body = await request.body()
    except RequestEntityTooLarge:
        raise Refusal(400, "invalid_json", f"The body is over {MOST_BODY_BYTES:,} bytes.") from None
    except TimeoutError:
        raise Refusal(400, "invalid_json", f"The body took over {BODY_SECONDS} s.") from None
    return Response({"agentId": await admit(request, persona_in(body))}, headers=ANY_ORIGIN)


@route(FEED, http_method=READ)
async def feed(request: AnyRequest) -> ASGIResponse:
    agent_id = request.query_params.get("agentId", "").strip()
    if not agent_id:
        raise Refusal(400, "missing_agent_id", "Give the id that init returned, as ?agentId=.")
    body = await request.app.state.feeds.reply(agent_id)
    if body is None:
        raise unknown_agent()
    return answer(request, body, ANY_ORIGIN)


@route([INIT, FEED], http_method=HttpMethod.OPTIONS, status_code=204)
async def preflight() -> Response[None]:
    return Response(None, status_code=204, headers=_PREFLIGHT)


@route("/api/internal/agent/{agent_id:str}", http_method=READ)
async def dossier(request: AnyRequest, agent_id: FromPath[str]) -> Json:
    return Response(await dossier_of(request.app.state.views, agent_id), headers=NO_STORE)


@route("/api/health", http_method=READ)
async def health(request: AnyRequest) -> Json:
    state = request.app.state
    return Response(await health_of(state.room, state.views), headers=NO_STORE)


# Litestar gives a path an OPTIONS handler of its own unless one is there first.
ROUTES = [preflight, init, feed, dossier, health]
