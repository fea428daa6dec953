"""`nightdesk verify`."""

from pathlib import Path
from urllib.parse import quote

from nightdesk.deployment import deployment_at, is_this_machine
from nightdesk.terminal import one_line
from nightdesk.verification.agents import agent_at
from nightdesk.verification.baseline import Baseline, read_baseline, write_baseline
from nightdesk.verification.inspection import Inspection
from shared.errors import NightdeskError
from shared.settings import Settings


def verify(
    url: str,
    /,
    *,
    agent: str | None = None,
    baseline: Path | None = None,
    send_token: bool = False,
) -> None:
    """Assert the HTTP contract against a deployment.

    With NIGHTDESK_OPERATOR_TOKEN set and a loopback URL, it also makes and deletes a probe agent.

    Parameters
    ----------
    url
        Where the deployment is, such as http://127.0.0.1:8000.
    agent
        An agent whose feed to check: its id or the start of it, or with the token its name.
    baseline
        A file of the posts seen so far. They must all remain, and new ones are added.
    send_token
        Send the token, for the probe agent, even though the URL is not loopback.
    """
    token = Settings.load().token
    seen = read_baseline(baseline) if baseline else Baseline()
    if baseline and agent is None and not seen.agent_id:
        raise NightdeskError("Give --agent, to say whose posts the baseline holds.")
    results: list[bool] = []

    def note(rule: str, faults: list[str]) -> None:
        results.append(not faults)
        print(f"FAIL  {rule}: {one_line('; '.join(faults))}" if faults else f"ok    {rule}")

    with deployment_at(url) as client:
        client.headers["origin"] = "https://reader.example"
        inspection = Inspection(client, note)
        trusted = send_token or is_this_machine(client.base_url)
        agent = (
            seen.agent_id if agent is None else agent_at(client, agent, token if trusted else "")
        )
        if seen.agent_id not in (None, agent):
            raise NightdeskError(f"{baseline} holds the posts of agent {one_line(seen.agent_id)}.")
        inspection.routes()
        if why := _probe(inspection, token, trusted):
            print(f"skip  a probe agent, which could not be deleted: {why}")
        if agent and (feed := inspection.agent(quote(agent, safe=""))) and baseline:
            lost = seen.lost_from(feed.posts)
            note(f"posts seen before remain ({len(seen.posts)})", lost)
            if not lost:
                write_baseline(baseline, agent, feed.posts)
    if failed := results.count(False):
        raise NightdeskError(f"{failed} of {len(results)} checks failed.")
    print(f"All {len(results)} checks passed.")


def _probe(inspection: Inspection, token: str, trusted: bool) -> str | None:
    """Returns why no probe agent was made."""
    if not token:
        return "no token is set"
    if not trusted:
        return "the token goes to another machine only with --send-token"
    return None if inspection.probe(token) else "the deployment did not accept the token"
