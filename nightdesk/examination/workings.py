"""What a wire's own health says is wrong, and whether a stranger could use it."""

from collections.abc import Iterator, Mapping
from typing import Any

import httpx

from nightdesk.examination.findings import Finding
from nightdesk.terminal import byline
from nightdesk.verification.inspection import Inspection
from services.gateway.health.staffing import AT_WORK
from shared.errors import NightdeskError

Health = Mapping[str, Any]
IF_UNREADABLE = Finding(
    "warn",
    "log",
    "If a newer Nightdesk wrote an unreadable message, upgrade this one. If not, stop whatever "
    "else publishes to the log. The log cannot be edited: the feeds stay up, but work on that "
    "subject stops there. Create the agent anew, or `nightdesk audit import` an export from "
    "before the message into a new --data folder.",
)


def of_services(services: Health) -> Iterator[Finding]:
    for name, one in services.items():
        fault = None if one["state"] in AT_WORK else one["cause"]
        yield Finding.unless(fault, name, f"{one['state'].capitalize()}; {one['instances']} heard.")
        for parked in one["parked"]["agents"]:
            yield Finding("FAIL", name, f"Agent {parked['agentId']} is parked: {parked['cause']}")


def of_filing(health: Health) -> Iterator[Finding]:
    down = ", ".join(
        f"{part} is {state}" for part, state in health["parts"].items() if state != "up"
    )
    yield Finding.unless(down, "wire", f"Agents: {health['agents']}. Posts: {health['posts']}.")
    for message in health["unreadable"]["messages"]:
        yield Finding("warn", "log", f"Message {message['position']}: {message['cause']}")
    if health["unreadable"]["count"]:
        yield IF_UNREADABLE
    for one in health["deliveries"] or ():
        if one["failing"]:
            said = f"{one['destination']}: {one['failing']} unsent. {one['cause']}"
            yield Finding("FAIL", "delivery", f"{said} `nightdesk deliver list` names them.")
    for agent in health["silent"]["agents"]:
        yield Finding(
            "warn", "silence", f"{byline(agent['name'], agent['agentId'])}: {agent['cause']}"
        )
    for model in health["models"] or ():
        if trouble := model["trouble"] or (model["used"] >= 1 and "Its day's budget is spent."):
            yield Finding("FAIL", "model", f"{model['provider']}/{model['model']}: {trouble}")


def as_an_evaluator(client: httpx.Client) -> list[Finding]:
    """With no credentials, and making no agent."""
    reply = client.get("/api/health")
    try:
        health = reply.json()
        findings = [*of_filing(health), *of_services(health["services"] or {}), *_welcome(health)]
    except (ValueError, LookupError, TypeError):
        raise NightdeskError(
            f"{reply.url} answered {reply.status_code}, and not with Nightdesk's health."
        ) from None
    broken: list[str] = []
    client.headers["origin"] = "https://reader.example"
    Inspection(client, lambda rule, faults: broken.extend(f"{rule}: {f}" for f in faults)).routes()
    return [*findings, Finding.unless("; ".join(broken), "contract", "Every route keeps it.")]


def _welcome(health: Health) -> Iterator[Finding]:
    sources, door = health["sources"], health["init"]
    if sources:
        answering = sum(one["state"] == "ok" for one in sources["each"])
        yield Finding.unless(sources["down"], "sources", f"{answering} are answering.")
    else:
        yield Finding("FAIL", "sources", "Discovery has not reported on any yet.")
    replayed = "It replays an archive, so an evaluator would be served old news."
    yield Finding.unless(replayed if health["origin"] == "archive" else None, "news", "Live.")
    fault = None
    if not door["open"]:
        fault = "It needs the token, and an evaluator sends none. Set NIGHTDESK_INIT=open."
    elif not door["places"]:
        fault = "The wire is full. Delete an agent, or raise NIGHTDESK_MOST_AGENTS."
    yield Finding.unless(fault, "init", f"Open, with room for {door['places']} agents.")
