"""Which of a deployment's agents was meant, as far as it can be told from outside."""

import re
from contextlib import suppress

import httpx
from pydantic import BaseModel, Field, ValidationError

from services.gateway.naming import Unknown, pick, plain
from shared.charter import Persona
from shared.newsroom import is_agent_id


class _Agent(BaseModel):
    id: str = Field(alias="agentId")
    persona: Persona


class _Listed(BaseModel):
    agents: list[_Agent]


def agent_at(client: httpx.Client, wanted: str, token: str) -> str:
    """The operator may list them all. Anyone else sees those that the front page links to."""
    if is_agent_id(whole := plain(wanted)):
        return whole
    if token:
        bearer = {b"authorization": f"Bearer {token}".encode()}
        with suppress(ValidationError):
            reply = client.get("/api/internal/agents", headers=bearer)
            listed = _Listed.model_validate_json(reply.content).agents
            return pick(wanted, {one.id: (one.persona.name, one.persona.domain) for one in listed})
    linked = re.findall(r"/wire/([0-9a-f-]{36})", client.get("/").text)
    try:
        return pick(wanted, dict.fromkeys(linked, ()))
    except Unknown as error:
        raise Unknown(
            f"{error} Without the operator's token, only the front page's ids are known. "
            "Give the whole id."
        ) from None
