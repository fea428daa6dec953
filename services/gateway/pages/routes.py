"""The front page, an agent's wire and its newsroom."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from litestar import MediaType, Response, get
from litestar.params import FromPath

from services.gateway.api import NO_STORE, AnyRequest
from services.gateway.refusals import Refusal
from services.gateway.silence import cause_of_silence
from services.gateway.views import Stamped, Views, latest
from shared.clock import stamp
from shared.events.discovery import CycleLogged
from shared.events.editor import Spiked
from shared.events.writer import DraftRefused, Published
from shared.newsroom import Newsroom

SHOWN = 50
WIRES_ON_THE_FRONT = 12
_HEADERS = NO_STORE | {"content-security-policy": "default-src 'self'"}
_templates = Environment(
    loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined
)
_templates.filters["stamp"] = stamp


def _page(name: str, **context: Any) -> Response[str]:
    html = _templates.get_template(f"{name}.html").render(context)
    return Response(html, media_type=MediaType.HTML, headers=_HEADERS)


def refusal_page(refusal: Refusal) -> Response[str]:
    page = _page("refusal", refusal=refusal)
    page.status_code, page.headers = refusal.status, _HEADERS | refusal.headers
    return page


def _dispatches(stored: list[bytes]) -> list[Stamped[Published]]:
    return [Stamped[Published].model_validate_json(one) for one in reversed(stored)]


@get("/")
async def front(request: AnyRequest) -> Response[str]:
    views: Views = request.app.state.views
    await views.level()
    roll = sorted(await views.roll(), key=lambda line: line.last_post_at, reverse=True)
    wires = []
    for line in roll[:WIRES_ON_THE_FRONT]:
        agent, (stored,) = await views.agent(line.id, latest("dispatches", line.id, 1))
        wires.append((agent, _dispatches(stored)))
    return _page("front", wires=wires)


@get("/wire/{agent_id:str}")
async def wire(request: AnyRequest, agent_id: FromPath[str]) -> Response[str]:
    views: Views = request.app.state.views
    agent, (stored,) = await views.agent(agent_id, latest("dispatches", agent_id, SHOWN))
    return _page("wire", agent=agent, dispatches=_dispatches(stored))


@get("/newsroom/{agent_id:str}")
async def newsroom(request: AnyRequest, agent_id: FromPath[str]) -> Response[str]:
    room: Newsroom = request.app.state.room
    agent, (dispatches, spikes, runs) = await request.app.state.views.agent(
        agent_id, *(latest(name, agent_id, SHOWN) for name in ("dispatches", "spikes", "runs"))
    )
    return _page(
        "newsroom",
        agent=agent,
        quiet=await cause_of_silence(room, agent_id),
        dispatches=_dispatches(dispatches),
        spikes=map(Stamped[Spiked | DraftRefused].model_validate_json, reversed(spikes)),
        runs=map(Stamped[CycleLogged].model_validate_json, reversed(runs)),
    )


ROUTES = [front, wire, newsroom]
