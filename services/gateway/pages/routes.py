"""Everything that a reader's browser or feed reader asks for."""

from services.gateway.pages.assets import asset
from services.gateway.pages.event_stream import events
from services.gateway.pages.front import front, start
from services.gateway.pages.newsroom import newsroom
from services.gateway.pages.syndication import atom, json_feed
from services.gateway.pages.wire import dispatch, wire

ROUTES = [front, start, wire, dispatch, newsroom, atom, json_feed, events, asset]
