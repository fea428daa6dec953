import json

import yaml
from jsonschema import Draft202012Validator

from nightdesk.staff import STAFF
from services.gateway.charter_yaml import as_yaml
from services.gateway.spec.openapi import document
from tests.gateway.given import CHARTER, agent_with, cycle, published, spiked

PERSONA = json.dumps({"persona": {"name": "Tern", "domain": "Ports"}})
AGENT = "/api/internal/agent/{agent_id}"
OPERATIONS = {(m, path): op for path, ops in document()["paths"].items() for m, op in ops.items()}


async def test_every_json_route_answers_as_the_document_says(room, client, projector):
    ours = await agent_with(room, CHARTER, published("one"), spiked("two"), cycle())
    described, succeeded = (await client.get("/api/openapi.json")).json(), set()

    async def ask(method, path, agent_id=ours, query="", **more):
        await projector.round()
        reply = await client.request(method, path.format(agent_id=agent_id) + query, **more)
        promised = described["paths"][path][method]["responses"][str(reply.status_code)]
        kind = reply.headers["content-type"].partition(";")[0]
        schema = promised["content"][kind]["schema"] | {"components": described["components"]}
        Draft202012Validator(schema).validate(
            reply.json() if "json" in kind else yaml.safe_load(reply.text)
        )
        if reply.is_success:
            succeeded.add((method, path))
        else:
            assert reply.json()["error"] in promised["description"].split(", ")
        return reply.status_code

    for (method, path), operation in OPERATIONS.items():
        anonymous = await ask(method, path, headers={"authorization": ""})
        assert (anonymous == 401) == ("security" in operation)
        await ask(method, path, "nobody", "?agentId=nobody&trigger=whim", content="[")
        await ask(method, path, "nobody", content=b" " * (2 << 20))
    await ask("post", "/api/agent/init", content=PERSONA)
    await ask("post", "/api/internal/agents", content=PERSONA)
    await ask("get", "/api/agent/feed", query=f"?agentId={ours}")
    tag = (await client.get(f"/api/agent/feed?agentId={ours}")).headers["etag"]
    again = await client.get(f"/api/agent/feed?agentId={ours}", headers={"if-none-match": tag})
    assert (
        "content" not in OPERATIONS["get", "/api/agent/feed"]["responses"][str(again.status_code)]
    )
    await ask("put", f"{AGENT}/charter", content=as_yaml(CHARTER.charter))
    for method, path in [
        ("get", "/charter"),
        ("post", "/resume"),
        ("post", "/pause"),
        ("delete", ""),
    ]:
        await ask(method, AGENT + path)
    for agent in (await client.get("/api/internal/agents")).json()["agents"]:
        await ask("post", f"{AGENT}/pause", agent["agentId"])
    assert await ask("post", "/api/agent/tick", query="?wait=1") == 200
    assert succeeded == set(OPERATIONS)


async def test_no_json_route_is_left_out_and_nothing_points_at_another_host(client):
    served = {
        (method.lower(), route.path_format)
        for route in client._transport.app.routes
        for method in route.methods
        if route.path.startswith("/api/") and method not in ("OPTIONS", "HEAD")
    }
    assert served - set(OPERATIONS) == {("get", "/api/openapi.json")}
    assert "://" not in json.dumps(document())
    assert (await client.get("/schema")).status_code == 404


async def test_the_asyncapi_document_has_every_service_and_event(run):
    found = json.loads(await run("spec", "asyncapi"))
    assert {f"{name}:log" for name in STAFF} <= set(found["channels"])
    assert any(channel["address"].startswith("memory.") for channel in found["channels"].values())
    assert {"Published", "Spiked", "Delivered"} <= set(found["components"]["schemas"])
