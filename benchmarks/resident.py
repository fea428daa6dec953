"""The resident memory of every process of `up`, in MiB. A page that two share counts twice."""

from itertools import cycle

from benchmarks.serving import Server
from benchmarks.wrk import requests_a_second

FEED = "/api/agent/feed?agentId={}"
ROUTES = (
    "/",
    "/api/health",
    FEED,
    "/wire/{}",
    "/newsroom/{}",
    "/wire/{}/feed.atom",
    "/api/internal/agent/{}",
)


def resident(wire: Server) -> dict[str, int]:
    sizes = {"services": wire.process.memory_info().rss >> 20}
    for child in wire.process.children(recursive=True):
        modules = (word.rpartition(".")[2] for word in child.cmdline() if word[:10] == "nightdesk.")
        sizes[next(modules, child.name())] = child.memory_info().rss >> 20
    return sizes | {"total": sum(sizes.values())}


def resident_after_load(wire: Server, agents: list[str]) -> dict[str, int]:
    for route, agent in zip(ROUTES, cycle(agents)):
        requests_a_second(wire, route.format(agent), 1)
    return resident(wire)
