"""Turns a template into a reply. Every value is escaped, and only this server's script may run."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from litestar import MediaType, Response
from litestar.response.base import ASGIResponse

from services.gateway.api import AnyRequest
from services.gateway.body import Body
from services.gateway.conditional import answer
from services.gateway.pages import typesetting
from services.gateway.pages.assets import asset_url
from services.gateway.refusals import Refusal
from services.gateway.search import MOST_QUERY
from shared.clock import stamp
from shared.links import is_web_link, site_of
from shared.newsroom import Newsroom

HEADERS = {
    "cache-control": "no-cache",
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}
_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=typesetting.settable,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"asset": asset_url, "most_query": MOST_QUERY}
_templates.tests["web_link"] = is_web_link
_templates.filters |= {
    "counted": typesetting.counted,
    "dateline": typesetting.dateline,
    "day": typesetting.day,
    "figure": "{:,}".format,
    "hour": typesetting.hour,
    "long_date": typesetting.long_date,
    "marked": typesetting.marked,
    "paragraphs": typesetting.paragraphs,
    "site": site_of,
    "sources": typesetting.sources_of,
    "stamp": stamp,
}


def compile_templates() -> None:
    for name in _templates.list_templates():
        _templates.get_template(name)


def render(template: str, **context: Any) -> str:
    return _templates.get_template(template).render(context)


async def page(request: AnyRequest, name: str, **context: Any) -> ASGIResponse:
    room: Newsroom = request.app.state.room
    archived = (await room.operator.read()).origin == "archive"
    html = render(f"{name}.html", now=room.clock.now(), archived=archived, **context)
    return answer(request, Body(html.encode(), MediaType.HTML), HEADERS)


def refusal_page(refusal: Refusal, name: str = "refusal", **context: Any) -> Response[str]:
    """It reads nothing, since what failed may be the log or Redis."""
    return Response(
        render(f"{name}.html", refusal=refusal, **context),
        status_code=refusal.status,
        media_type=MediaType.HTML,
        headers=HEADERS | {"cache-control": "no-store"} | refusal.headers,
    )


def origin_of(request: AnyRequest) -> str:
    """As the reader addressed us. A proxy that ends TLS says so in a header."""
    secure = request.headers.get("x-forwarded-proto") == "https"
    return f"{'https' if secure else request.url.scheme}://{request.url.netloc}"
