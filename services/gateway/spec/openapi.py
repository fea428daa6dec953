"""The OpenAPI document. It is served bare: Litestar's viewers load their scripts from a CDN."""

from copy import copy
from functools import cache
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

from litestar import HttpMethod, Litestar, Response, get
from litestar.handlers import HTTPRouteHandler
from litestar.openapi import OpenAPIConfig, ResponseSpec
from litestar.openapi.spec import Components, Operation, SecurityScheme
from litestar.plugins.pydantic import PydanticPlugin

from services.gateway import api, operator_api
from services.gateway.spec.operations import OPERATIONS, Described, YamlMapping
from services.gateway.spec.shapes import Error


@cache
def document() -> dict[str, Any]:
    """From an app that serves nothing, so that the gateway starts without paying for it."""
    handlers = [
        h for h in (*api.ROUTES, *operator_api.ROUTES) if HttpMethod.OPTIONS not in h.http_methods
    ]
    config = OpenAPIConfig(
        "Nightdesk",
        version("nightdesk"),
        description="A wire service that runs itself.",
        components=Components(
            security_schemes={"operator": SecurityScheme("http", scheme="bearer")}
        ),
    )
    app = Litestar(
        [_described(handler, OPERATIONS[handler.handler_name]) for handler in handlers],
        openapi_config=config,
        plugins=[PydanticPlugin(prefer_alias=True)],
        logging_config=None,
    )
    return dict(app.openapi_schema.to_schema())


def _described(served: HTTPRouteHandler, about: Described) -> HTTPRouteHandler:
    handler, errors = copy(served), dict(about.errors)
    handler.http_methods = served.http_methods - {HttpMethod.HEAD}
    if handler.guards:
        handler.security, errors[401] = [{"operator": []}], "unauthorized"
    if errors:
        errors[503] = "unavailable"
    handler.summary, handler.operation_id = about.summary, handler.handler_name
    handler.responses = {
        status: ResponseSpec(
            shape,
            generate_examples=False,
            description=errors.get(status) or HTTPStatus(status).phrase,
            media_type=operator_api.YAML if shape is YamlMapping else "application/json",
        )
        for status, shape in sorted({**about.replies, **dict.fromkeys(errors, Error)}.items())
    }

    def operation(**found: Any) -> Operation:
        found["parameters"] = [*(found["parameters"] or ()), *about.query]
        found["request_body"] = about.body
        # Litestar adds a 400 of its own shape, which these routes never give.
        found["responses"] = {
            str(code): found["responses"][str(code)] for code in handler.responses or ()
        }
        return Operation(**found)

    handler.operation_class = operation  # type: ignore[assignment]
    return handler


@get("/api/openapi.json")
async def openapi() -> api.Json:
    return Response(document(), headers=api.ANY_ORIGIN)
