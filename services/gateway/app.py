"""Wires the gateway."""

from http import HTTPStatus
from typing import Any

from litestar import Litestar, Request, Response
from litestar.datastructures import State
from litestar.exceptions import HTTPException

from services.gateway import api, operator_api
from services.gateway.door import Door
from services.gateway.express import with_express_lane
from services.gateway.feeds import Feeds
from services.gateway.pages import routes as pages
from services.gateway.pages.event_stream import Streams
from services.gateway.pages.rendering import refusal_page
from services.gateway.refusals import Refusal, refusal_for
from services.gateway.spec.openapi import openapi
from services.gateway.store import Store
from services.gateway.views import Views
from shared.newsroom import Newsroom
from shared.runtime.metrics import REFUSALS


def create_app(room: Newsroom, store: Store) -> Litestar:
    views, feeds = Views(room.log, store), Feeds(room.log, store)
    state = {
        "room": room,
        "feeds": feeds,
        "views": views,
        "streams": Streams(views),
        "door": Door(room, store),
    }
    app = Litestar(
        [*api.ROUTES, *operator_api.ROUTES, openapi, *pages.ROUTES],
        state=State(state, deep_copy=False),
        exception_handlers={Exception: _refuse, 500: _refuse},
        request_max_body_size=api.MOST_BODY_BYTES,
        openapi_config=None,
        logging_config=None,
    )
    app.asgi_handler = with_express_lane(app.asgi_handler, feeds)
    return app


def _refuse(request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    if isinstance(error, HTTPException) and error.status_code < 500:
        code = HTTPStatus(error.status_code).name.lower()
        error = Refusal(error.status_code, code, error.detail, error.headers)
    refusal, path = refusal_for(error), request.scope["path"].rstrip("/")
    REFUSALS.labels(refusal.code).inc()
    if not path.startswith("/api/"):
        return refusal_page(refusal)
    return Response(
        {"error": refusal.code, "message": refusal.message},
        status_code=refusal.status,
        headers=(api.ANY_ORIGIN if path in (api.INIT, api.FEED) else api.NO_STORE)
        | refusal.headers,
    )
