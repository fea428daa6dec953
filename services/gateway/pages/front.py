"""The front page, and starting a wire from it."""

from typing import Any, NamedTuple

from litestar import Response, post, route
from litestar.response import Redirect
from litestar.response.base import ASGIResponse

from services.gateway.api import READ, AnyRequest
from services.gateway.door import admit, persona_of
from services.gateway.pages.rendering import origin_of, page, refusal_page
from services.gateway.refusals import Refusal, refusal_for
from services.gateway.views import Line, Stamped, Views, latest
from shared.charter import Persona
from shared.events.writer import Published
from shared.runtime.faults import OUTAGES

WIRES, DISPATCHES = 8, 9


class Title(NamedTuple):
    line: Line
    persona: Persona


@route("/", http_method=READ, include_in_schema=False)
async def front(request: AnyRequest) -> ASGIResponse:
    views: Views = request.app.state.views
    await views.level()
    roll = await views.roll()
    # Those that have filed come first, so a flood of new agents cannot empty the page.
    lines = sorted(roll, key=lambda line: (line.last_post_at, line.created_at))[::-1][:WIRES]
    replies = await views.store.read(
        *(("HGET", f"agent:{line.id}", "persona") for line in lines),
        *(latest("dispatches", line.id, DISPATCHES) for line in lines),
    )
    titles, recent = [], []
    for line, persona, stored in zip(lines, replies, replies[len(lines) :], strict=False):
        if persona:
            titles.append(title := Title(line, Persona.model_validate_json(persona)))
            recent += [(title, Stamped[Published].model_validate_json(one)) for one in stored]
    recent = sorted(recent, key=lambda pair: pair[1].at)[::-1][:DISPATCHES]
    lead = next((pair for pair in recent if pair[1].event.kind != "correction"), None)
    return await page(
        request,
        "front",
        titles=titles,
        recent=sorted(recent, key=lambda pair: pair is not lead),
        wires=len(roll),
        filed=sum(line.published for line in roll),
        door_open=_door_open(request),
        origin=origin_of(request),
    )


@post("/start", include_in_schema=False)
async def start(request: AnyRequest) -> Response[Any]:
    """A refused form comes back as it was typed, but for the token."""
    typed = {field: text for field, text in (await request.form()).items() if isinstance(text, str)}
    try:
        persona = persona_of(typed.get("name", ""), typed.get("domain", ""))
        agent_id = await admit(request, persona, typed.get("token"))
    except (Refusal, *OUTAGES) as error:
        return refusal_page(refusal_for(error), "start", typed=typed, door_open=_door_open(request))
    return Redirect(f"/wire/{agent_id}", status_code=303)


def _door_open(request: AnyRequest) -> bool:
    return bool(request.app.state.room.settings.init != "token")
