"""Answers for a feed that is already in hand, ahead of the router, which would double the cost."""

from litestar.types import ASGIApp, Receive, Scope, Send

from services.gateway.api import ANY_ORIGIN, FEED
from services.gateway.conditional import negotiate
from services.gateway.feeds import Feeds

_ALWAYS = [(name.encode(), value.encode()) for name, value in ANY_ORIGIN.items()]


def with_express_lane(app: ASGIApp, feeds: Feeds) -> ASGIApp:
    """Whatever needs parsing, waiting or refusing goes on to the feed's own route."""

    async def gateway(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or scope["path"] != FEED:
            return await app(scope, receive, send)
        name, _, agent_id = scope["query_string"].decode("latin-1").partition("=")
        if name != "agentId" or not (body := feeds.in_hand(agent_id)):
            return await app(scope, receive, send)
        status, own, raw = negotiate(scope, body)
        if raw:
            own |= {"content-type": body.media_type, "content-length": str(len(raw))}
        headers = _ALWAYS + [(name.encode(), value.encode()) for name, value in own.items()]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        return await send({"type": "http.response.body", "body": raw, "more_body": False})

    return gateway
