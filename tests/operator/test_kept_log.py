"""Every version must open a log of format 1. If this fails, mend the code and never the files."""

import json
from pathlib import Path

from tests.gateway.given import feed
from tests.operator.kept.make import AGENT

KEPT = Path(__file__).parent / "kept"
LOG, FEED = KEPT / "format-1.jsonl", (KEPT / "feed.json").read_bytes()


async def test_the_kept_log_verifies_and_gives_its_feed_with_no_servers(run):
    assert (await run("audit", "verify", LOG)).startswith("Verified")
    assert (await run("audit", "feed", LOG, "--agent", AGENT)).encode() == FEED


async def test_the_kept_log_is_restored_served_and_exported_byte_for_byte(nightdesk, client):
    await nightdesk("audit", "import", LOG)
    assert (await feed(client, AGENT)).content == FEED
    assert "equals a fresh fold" in await nightdesk("audit", "verify")
    assert (await nightdesk("audit", "export")).encode() == LOG.read_bytes()


async def test_every_dispatch_in_the_kept_log_is_explained(run):
    told = set()
    for post in json.loads(FEED)["posts"]:
        steps = json.loads(await run("audit", "explain", post["id"], LOG, "--json"))["steps"]
        assert any(f"Rationale: {post['rationale']}" in step["details"] for step in steps)
        told |= {step["event"] for step in steps}
    assert {"CandidateFound", "DeskOpened", "Selected", "ModelCalled", "Delivered"} <= told
