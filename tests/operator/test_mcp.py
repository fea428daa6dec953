import json
import os
import signal
import subprocess

from mcp import Client, StdioServerParameters

from shared.charter import Persona
from shared.events.lifecycle import AgentDeleted
from tests.gateway.given import agent_with, published, spiked
from tests.premises.wire import COMMAND


async def test_the_official_client_calls_every_tool_and_changes_nothing(room, settings, nightdesk):
    await agent_with(room, published("one"), spiked("puff"), published("two", "Dredging begins"))
    await agent_with(room, published("gone"), AgentDeleted(), persona=Persona(name="A", domain="B"))
    head, called = await room.log.head(), set()
    server = StdioServerParameters(
        command=COMMAND[0],
        args=[*COMMAND[1:], "mcp", "--data", str(settings.data)],
        env=dict(os.environ),
    )
    async with Client(server) as client:

        async def call(tool, **arguments):
            called.add(tool)
            result = await client.call_tool(tool, arguments)
            return result.content[0].text if result.is_error else result.structured_content

        def ids(found):
            return [dispatch["id"] for dispatch in found["dispatches"]]

        assert [one["persona"]["name"] for one in (await call("agents"))["agents"]] == ["Marlow"]
        newest = await call("dispatches", limit=1)
        assert (ids(newest), newest["total"]) == (["two"], 2)
        assert ids(await call("dispatches", agent="Harbours", before=newest["older"])) == ["one"]
        assert ids(await call("search", query="dredging")) == ["two"]
        (spike,) = (await call("spikes"))["spikes"]
        assert (spike["title"], spike["reason"]) == ("puff", "Thin.")
        explained = json.loads(await nightdesk("audit", "explain", "two", "--json"))
        assert await call("why_it_ran", post="two") == explained

        assert "No dispatch is 'gone'" in await call("why_it_ran", post="gone")
        assert "No agent is 'B'" in await call("spikes", agent="B")
        assert "characters at most" in await call("search", query="x" * 9000)
        tools = (await client.list_tools()).tools
    assert {tool.name for tool in tools if tool.annotations.read_only_hint} == called
    assert len(tools) == len(called)
    assert await room.log.head() == head


def test_it_stops_when_told_though_its_input_stays_open(settings):
    words, pipe = [*COMMAND, "mcp", "--data", settings.data], subprocess.PIPE
    with subprocess.Popen(words, stdin=pipe, stdout=pipe) as server:
        server.stdin.write(b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
        server.stdin.flush()
        assert server.stdout.readline()
        server.terminate()
        assert server.wait(20) == -signal.SIGTERM
