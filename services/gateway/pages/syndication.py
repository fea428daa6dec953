"""A wire as Atom (RFC 4287, paged by RFC 5005) and as JSON Feed 1.1."""

from typing import Any

import msgspec
from litestar import route
from litestar.params import FromPath
from litestar.response.base import ASGIResponse

from services.gateway.api import READ, AnyRequest
from services.gateway.body import Body
from services.gateway.conditional import answer
from services.gateway.dispatches import Filing, Leaf, leaf
from services.gateway.pages.paging import number_in
from services.gateway.pages.rendering import HEADERS, origin_of, render
from shared.clock import stamp

ENTRIES = 30
ATOM, JSON_FEED = "application/atom+xml", "application/feed+json"
_HEADERS = HEADERS | {"access-control-allow-origin": "*"}


@route("/wire/{agent_id:str}/feed.atom", http_method=READ, include_in_schema=False)
async def atom(request: AnyRequest, agent_id: FromPath[str]) -> ASGIResponse:
    found, wire = await _asked_for(request, agent_id)
    entries = [(filed, _content(filed, wire)) for filed in found.filings]
    xml = render("feed.atom", agent=found.agent, entries=entries, older=found.older, wire=wire)
    return answer(request, Body(xml.encode(), ATOM), _HEADERS)


@route("/wire/{agent_id:str}/feed.json", http_method=READ, include_in_schema=False)
async def json_feed(request: AnyRequest, agent_id: FromPath[str]) -> ASGIResponse:
    found, wire = await _asked_for(request, agent_id)
    persona = found.agent.persona
    feed = {
        "version": "https://jsonfeed.org/version/1.1",
        "title": f"{persona.name}, on {persona.domain}",
        "home_page_url": wire,
        "feed_url": f"{wire}/feed.json",
        **({"next_url": f"{wire}/feed.json?before={found.older}"} if found.older else {}),
        "authors": [{"name": persona.name, "url": wire}],
        "items": [_item(filed, wire) for filed in found.filings],
    }
    return answer(request, Body(msgspec.json.encode(feed), JSON_FEED), _HEADERS)


async def _asked_for(request: AnyRequest, agent_id: str) -> tuple[Leaf, str]:
    before = number_in(request.query_params.get("before"), "before")
    found = await leaf(request.app.state.views, agent_id, before=before, size=ENTRIES)
    return found, f"{origin_of(request)}/wire/{agent_id}"


def _item(filed: Filing, wire: str) -> dict[str, Any]:
    post = filed.post
    return {
        "id": post.id,
        "url": f"{wire}/dispatch/{post.id}",
        "title": post.title,
        "content_text": post.text,
        "content_html": _content(filed, wire),
        "date_published": stamp(filed.at),
        "tags": [post.beat],
        "_nightdesk": {
            "kind": post.kind,
            "refers_to": post.refers_to,
            "rationale": post.rationale,
            "sources": post.sources,
        },
    }


def _content(filed: Filing, wire: str) -> str:
    return render("entry.html", filed=filed, post=filed.post, wire=wire)
