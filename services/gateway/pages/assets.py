"""The style sheet, script and fonts. All come from this server, so no page calls a third party."""

from functools import cache
from importlib.resources import files

import fontpkg
from litestar import get
from litestar.params import FromPath
from litestar.response.base import ASGIResponse

from services.gateway.api import AnyRequest
from services.gateway.body import Body
from services.gateway.conditional import answer
from services.gateway.refusals import Refusal

_OWN = {
    "paper.css": ("text/css", ("paper.css", "front.css", "wire.css", "newsroom.css")),
    "live.js": ("text/javascript", ("live.js",)),
    "mark.svg": ("image/svg+xml", ("mark.svg",)),
}
_FONTS = {
    "display.ttf": ("Newsreader", 400, "normal"),
    "pencil.ttf": ("Newsreader", 400, "italic"),
    "body.ttf": ("Schibsted Grotesk", 400, "normal"),
    "wire.ttf": ("IBM Plex Mono", 500, "normal"),
}
_HEADERS = {"cache-control": "public, max-age=2592000", "x-content-type-options": "nosniff"}


@cache
def _body(name: str) -> Body:
    if name in _FONTS:
        return Body(fontpkg.path(*_FONTS[name]).read_bytes(), "font/ttf")
    if name not in _OWN:
        raise Refusal(404, "not_found", "There is no such file.")
    media_type, parts = _OWN[name]
    folder = files(__package__) / "static"
    return Body(b"\n".join((folder / part).read_bytes() for part in parts), media_type)


def load_assets() -> None:
    for name in (*_OWN, *_FONTS):
        _ = _body(name).digest, _body(name).gzipped


def asset_url(name: str) -> str:
    """It changes with the content, so that a browser may keep what it has fetched."""
    return f"/static/{name}?v={_body(name).digest}"


@get("/static/{name:str}", include_in_schema=False)
async def asset(request: AnyRequest, name: FromPath[str]) -> ASGIResponse:
    return answer(request, _body(name), _HEADERS)
