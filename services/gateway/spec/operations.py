"""What each JSON route takes and gives, for the OpenAPI document.

The routes read their own requests, because the contract's errors are not Litestar's. So their
signatures say too little, and this says the rest.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple
from uuid import UUID

from litestar.openapi.spec import (
    OpenAPIMediaType,
    OpenAPIType,
    Parameter,
    RequestBody,
    Schema,
)

from services.gateway.operator_api import YAML
from services.gateway.spec import shapes
from services.gateway.spec.shapes import AtLeast, Stamp
from shared.charter import Persona
from shared.events.lifecycle import Trigger

YamlMapping = dict[str, Any]
"""A charter. Litestar would describe its tuples wrongly, so its keys are left to the manual."""


class Accepted(AtLeast):
    accepted: bool
    trigger: Trigger


class Summary(AtLeast):
    agent_id: UUID
    name: str | None
    outcome: str
    why: str
    found: int


class Ticked(AtLeast):
    duration_ms: int
    agents_considered: int
    llm_calls: int
    summaries: list[Summary]


class Listed(AtLeast):
    agent_id: UUID
    persona: Persona
    status: Literal["active", "paused", "unreadable"]
    created_at: Stamp
    posts: int
    last_post_at: str | None


class Agents(AtLeast):
    agents: list[Listed]


class Status(AtLeast):
    agent_id: UUID
    status: Literal["active", "paused"]
    changed: bool


class Amended(AtLeast):
    agent_id: UUID
    changed: list[str]


class Described(NamedTuple):
    summary: str
    replies: Mapping[int, type | None]
    errors: Mapping[int, str] = {}
    """The codes that come with each status."""
    query: tuple[Parameter, ...] = ()
    body: RequestBody | None = None


def _object(**properties: Schema) -> Schema:
    return Schema(type=OpenAPIType.OBJECT, properties=dict(properties), required=list(properties))


def _query(name: str, said: str, *choices: str) -> Parameter:
    schema = Schema(type=OpenAPIType.STRING, enum=list(choices) or None)
    return Parameter(name, "query", schema, description=said, required=not choices)


_LABEL = Schema(type=OpenAPIType.STRING, min_length=1, max_length=300, pattern=r"\S")
_PERSONA = RequestBody(
    {"application/json": OpenAPIMediaType(_object(persona=_object(name=_LABEL, domain=_LABEL)))},
    required=True,
)
_CHARTER = RequestBody({YAML: OpenAPIMediaType(Schema(type=OpenAPIType.OBJECT))}, required=True)
_UNKNOWN, _BAD_PERSONA = {404: "unknown_agent"}, {400: "invalid_json, invalid_persona"}
_TOO_LARGE = {413: "request_entity_too_large"}

OPERATIONS = {
    "init": Described(
        "Start a wire",
        {200: shapes.Created},
        _BAD_PERSONA | {401: "unauthorized", 429: "rate_limited, too_many_agents"},
        body=_PERSONA,
    ),
    "feed": Described(
        "Every post, newest first",
        {200: shapes.Feed, 304: None},
        {400: "missing_agent_id"} | _UNKNOWN,
        (_query("agentId", "As init returned it."),),
    ),
    "dossier": Described("An agent and its record", {200: shapes.Dossier}, _UNKNOWN),
    "health": Described("What is wrong, and why", {200: shapes.Health}),
    "tick": Described(
        "Ask for a cycle now",
        {202: Accepted, 200: Ticked},
        {400: "invalid_trigger"},
        (
            _query("wait", "Reply 200 when the cycles have run.", "1", "true", "0", "false"),
            _query("trigger", "What to log as the cause.", "http", "manual", "actions"),
        ),
    ),
    "list_agents": Described("Every agent, oldest first", {200: Agents}),
    "create_agent": Described(
        "Create an agent", {201: shapes.Created}, _BAD_PERSONA | _TOO_LARGE, body=_PERSONA
    ),
    "delete_agent": Described("Delete an agent", {200: shapes.Deleted}, _UNKNOWN),
    "pause": Described("Pause an agent", {200: Status}, _UNKNOWN),
    "resume": Described("Resume an agent", {200: Status}, _UNKNOWN),
    "show_charter": Described(
        "A charter, as YAML", {200: YamlMapping}, {404: "unknown_agent, no_charter"}
    ),
    "amend_charter": Described(
        "Replace a charter",
        {200: Amended},
        {400: "invalid_charter"} | _UNKNOWN | _TOO_LARGE,
        body=_CHARTER,
    ),
}
"""By the handler's name."""
