"""Small sources and agents."""

from html import escape

from services.discovery import sources
from services.editor.house_charter import house_charter
from shared.cadence import CYCLE
from shared.charter import Persona
from shared.events.editor import CharterWritten
from shared.source_health import NOTICE, SourcesHealth

AGROUND = "Container ship runs aground and blocks Verrow Canal"
CHARTER = house_charter(Persona(name="Desk", domain="Shipping")).model_copy(update={"feeds": ()})
ARTICLE = "".join(
    f"<p>At {hour} o'clock the tugs pulled again at the ferry, and the tide ran against them.</p>"
    for hour in range(1, 9)
)
PAGE = 200, {}, f"<html><body><nav>Home</nav><article>{ARTICLE}<p>{AGROUND}.</p></article></html>"


def item(title="Ferry runs aground", link="https://gazette.example/1", more=""):
    date = "<pubDate>2 Mar 2026 08:00 GMT</pubDate>"
    return f"<item><title>{title}</title><link>{escape(link)}</link>{date}{more}</item>"


def feed(*items, **headers):
    return 200, headers, f"<rss version='2.0'><channel>{''.join(items) or item()}</channel></rss>"


async def look(discovery):
    await discovery.round()
    await discovery.supply.settled()
    return discovery


async def hired(room):
    agent = await room.create_agent(Persona(name="Desk", domain="Shipping"), "test")
    await room.agent(agent).append("test", CharterWritten(charter=CHARTER, author="house"))
    return agent


async def cycle(discovery, room, agent):
    """The agent's candidates, a quarter of an hour on."""
    room.clock.moment += CYCLE
    await look(discovery)
    await discovery.step(agent)
    await discovery.supply.settled()
    return list((await room.agent(agent).read()).desk.candidates.values())


def stories_of(discovery, mark=0):
    arrived = dict.fromkeys(arrival.story for arrival in discovery.stories.since(mark))
    return [discovery.stories.get(story) for story in arrived]


async def states(room, site):
    notice = await room.notices.read(NOTICE, SourcesHealth)
    paths = {sources.feed(site.url + path).name: path[1:] for path, *_ in site.asked}
    return {paths[s.name]: s.state(room.clock.now()) for s in notice.sources}
