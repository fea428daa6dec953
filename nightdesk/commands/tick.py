"""`nightdesk tick`."""

import asyncio
import os
from pathlib import Path
from typing import Any

from nightdesk.deployment import deployment_at
from nightdesk.premises import DataOption, existing, newsroom_at
from nightdesk.terminal import byline, one_line
from services.gateway.health.staffing import staffing_of
from services.gateway.tick import WAIT_SECONDS, request_cycles, run_cycles
from shared.errors import NightdeskError
from shared.events.lifecycle import Trigger
from shared.settings import Settings


def tick(url: str | None = None, /, *, wait: bool = False, data: DataOption = None) -> None:
    """Ask for a cycle now.

    Parameters
    ----------
    url
        A deployment to ask, with NIGHTDESK_OPERATOR_TOKEN. Default: the wire in the data folder.
    wait
        Wait up to two minutes, and show what each agent's cycle found.
    """
    trigger: Trigger = "actions" if os.environ.get("GITHUB_ACTIONS") == "true" else "manual"
    if url and data:
        raise NightdeskError("Give a URL or --data, not both.")
    reply = _remote(url, trigger, wait) if url else asyncio.run(_local(data, trigger, wait))
    summaries = reply.get("summaries", [])
    for summary in summaries:
        who = byline(summary.get("name"), summary.get("agentId"))
        print(one_line(f"{who}: {summary.get('outcome')}. {summary.get('why')}"))
    if any(summary.get("outcome") == "pending" for summary in summaries):
        raise NightdeskError("Discovery did not answer in time. Is the wire running?")
    if reply.get("agentsConsidered") == 0:
        print("No agent is working, so there is no cycle to ask for.")
    elif not wait:
        print(f"Asked for a cycle ({trigger}). It runs as soon as discovery sees the request.")


async def _local(data: Path | None, trigger: Trigger, wait: bool) -> dict[str, Any]:
    async with newsroom_at(existing(data)) as room:
        if wait and not (await staffing_of(room))["discovery"]["instances"]:
            raise NightdeskError(
                "Discovery is not running, so no cycle would come. Start the wire."
            )
        if wait:
            return await run_cycles(room, trigger)
        return {"agentsConsidered": len(await request_cycles(room, trigger))}


def _remote(url: str, trigger: Trigger, wait: bool) -> dict[str, Any]:
    if not (token := Settings.load().token):
        raise NightdeskError("Set NIGHTDESK_OPERATOR_TOKEN to the deployment's token.")
    with deployment_at(url, WAIT_SECONDS + 30) as client:
        reply = client.post(
            "/api/agent/tick",
            params={"trigger": trigger} | ({"wait": "1"} if wait else {}),
            headers={b"authorization": f"Bearer {token}".encode()},
        )
    if reply.status_code == 401:
        raise NightdeskError("The deployment did not accept NIGHTDESK_OPERATOR_TOKEN.")
    try:
        if reply.status_code == (200 if wait else 202):
            return dict(reply.json())
    except (ValueError, TypeError):
        pass
    raise NightdeskError(
        f"The deployment answered {reply.status_code}: {one_line(reply.text)[:200]}"
    )
