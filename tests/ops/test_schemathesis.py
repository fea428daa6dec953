"""Requests generated from the gateway's own OpenAPI document, valid and not, get no 5xx."""

import asyncio
import os
import subprocess
from collections import Counter
from contextlib import suppress

import httpx
import hypothesis
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, strategies
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from services.gateway.port import free_port
from services.gateway.projector import Projector
from shared.events.lifecycle import AgentPaused
from shared.settings import Settings
from tests.gateway.given import CHARTER, agent_with, published, spiked
from tests.ops.staff import running
from tests.premises.wire import COMMAND, eventually

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
BEARER = {"authorization": "Bearer open-sesame"}


@pytest.fixture
def gateway(settings):
    port = free_port(Settings(port=0))
    command = [*COMMAND, "serve", "gateway", "--data", settings.data, "--port", str(port)]
    variables = os.environ | {"NIGHTDESK_OPERATOR_TOKEN": "open-sesame"}
    with subprocess.Popen(command, env=variables) as process:
        yield f"http://127.0.0.1:{port}"
        process.terminate()


def fuzz(base, agent):
    def document():
        with suppress(httpx.TransportError):
            return httpx.get(f"{base}/api/openapi.json", trust_env=False, verify=False).json()

    schema, answered = schemathesis.openapi.from_dict(eventually(document)), Counter()
    operations = [found.ok() for found in schema.get_all_operations()]
    # A tick would wait for discovery once an agent is working, and a deletion ends the agent.
    operations.sort(key=lambda one: ("tick" not in one.path, one.method.upper() == "DELETE"))
    for operation in operations:

        @hypothesis.settings(
            max_examples=15,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(
            strategies.one_of(operation.as_strategy(mode) for mode in GenerationMode),
            strategies.booleans(),
        )
        def ask(case, real_agent):
            for given_ in filter(None, (case.path_parameters, case.query)):
                if real_agent:
                    given_.update(dict.fromkeys({"agent_id", "agentId"} & set(given_), agent))
            # The document calls a charter's YAML a string, and Schemathesis parses it.
            checks = CHECKS[:2] if case.path.endswith("charter") else CHECKS
            reply = case.call_and_validate(base, headers=BEARER, checks=checks)
            answered[case.operation.label, reply.status_code < 300] += 1

        ask()
    return operations, answered


async def test_no_generated_request_gets_a_server_error(room, gateway):
    agent = await agent_with(room, CHARTER, spiked("x"), published("one"), AgentPaused())
    async with running(room, Projector(room)):
        operations, answered = await asyncio.to_thread(fuzz, gateway, agent)
    # Random text is never a charter. Every other route was seen to succeed.
    unmet = [one.label for one in operations if not answered[one.label, True]]
    assert unmet == ["PUT /api/internal/agent/{agent_id}/charter"]
