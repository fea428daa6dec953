"""The live sources, against servers on loopback."""

import gzip
import json
import threading
import time
from contextlib import aclosing
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

from nightdesk.commands.read import read
from services.discovery.guard import Guard
from services.discovery.service import Discovery
from services.discovery.settings import SourceSettings
from services.discovery.sources import standing_feeds
from services.discovery.web import MOST_BYTES, Unanswered, Web
from shared.errors import NightdeskError
from shared.links import is_web_link
from shared.source_health import NOTICE, SourcesHealth

ARTICLE = "".join(
    f"<p>At {hour} o'clock the tugs pulled again at the ferry, and the tide ran against them.</p>"
    for hour in range(1, 9)
)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        parts = urlsplit(self.path)
        self.server.asked.append((parts.path, parse_qs(parts.query), self.headers))
        status, headers, body = self.server.pages.get(parts.path, (404, {}, ""))
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body.encode() if isinstance(body, str) else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    servers = []

    def started(pages):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.pages, server.asked = pages, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        servers.append(server)
        return server

    yield started
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
async def live(room, monkeypatch):
    running = []

    async def started(**settings):
        for name, value in {
            "default_sources": "false",
            "host_gap_seconds": "0",
            **settings,
        }.items():
            monkeypatch.setenv(f"NIGHTDESK_{name.upper()}", value)
        await (discovery := Discovery(room)).start()
        running.append(discovery)
        return await look(discovery)

    yield started
    for discovery in running:
        await discovery.stop()


async def look(discovery):
    await discovery.round()
    await discovery.supply.settled()
    return discovery


def feed(title="Ferry runs aground", link="https://gazette.example/1", **headers):
    item = f"<title>{title}</title><link>{link}</link><pubDate>2 Mar 2026 08:00 GMT</pubDate>"
    return 200, headers, f"<rss version='2.0'><channel><item>{item}</item></channel></rss>"


async def states(room):
    notice = await room.notices.read(NOTICE, SourcesHealth)
    return {s.name.rpartition("/")[2]: s.state(room.clock.now()) for s in notice.sources}


async def test_a_failing_source_costs_only_its_own_items(live, serve, room):
    site = serve({"/good": feed(), "/junk": (200, {}, "<html>")})
    discovery = await live(feeds=f"{site.url}/gone, {site.url}/junk, {site.url}/good")
    assert (discovery.stories.mark, discovery.supply.ready) == (1, True)
    assert discovery.supply.down() is None
    assert await states(room) == {"gone": "failing", "junk": "failing", "good": "ok"}


async def test_a_source_that_asks_for_a_wait_gets_it_and_recovers(live, serve, clock):
    site = serve({"/feed": (429, {"Retry-After": "600"}, "")})
    discovery = await live(feeds=f"{site.url}/feed")
    assert discovery.supply.ready
    assert "HTTP 429" in discovery.supply.down()
    site.pages["/feed"] = feed()
    clock.moment += timedelta(minutes=9)
    await look(discovery)
    assert len(site.asked) == 1
    clock.moment += timedelta(minutes=2)
    await look(discovery)
    assert (discovery.stories.mark, discovery.supply.down()) == (1, None)


async def test_the_latest_etag_is_sent_and_a_feed_with_nothing_new_goes_stale(live, serve, room):
    site = serve({"/feed": feed(ETag="a")})
    discovery = await live(feeds=f"{site.url}/feed")
    for answer in (feed("Ferry aground, edited", ETag="b"), (304, {}, "")):
        site.pages["/feed"] = answer
        room.clock.moment += timedelta(minutes=15)
        await look(discovery)
    assert [headers["If-None-Match"] for *_, headers in site.asked] == [None, "a", "b"]
    assert (discovery.stories.mark, await states(room)) == (1, {"feed": "ok"})
    room.clock.moment += timedelta(days=6)
    await look(discovery)
    assert await states(room) == {"feed": "stale"}


async def test_agents_share_a_search_and_papers_of_any_subject_are_found(live, serve, clock):
    hit = {"title": "A comet", "url": "https://sky.example/1", "created_at": "2026-03-02T08:00:00Z"}
    paper = feed("Comet tails", "https://arxiv.org/abs/2603.1")
    site = serve({"/hn": (200, {}, json.dumps({"hits": [hit]})), "/arxiv": paper})
    discovery = await live(hacker_news_url=f"{site.url}/hn", arxiv_url=f"{site.url}/arxiv")
    discovery.supply.want("one", ["Comet tails"], [])
    discovery.supply.want("two", ['the "comet" tails'], [])
    await discovery.supply.settled()
    (_, hn, _), (_, arxiv, _) = site.asked
    assert hn["query"] == ["comet tails"]
    assert arxiv["search_query"] == ["all:comet AND all:tails"]
    kinds = {story.reports[0].kind for story in discovery.stories.fresh(clock.now())}
    assert kinds == {"news", "paper"}


@pytest.mark.parametrize(
    ("path", "why_unread"),
    [("/open", ""), ("/wall", "paywall"), ("/pay", "HTTP 402"), ("/moved", "robots.txt forbids")],
)
async def test_only_an_article_becomes_evidence(live, serve, room, path, why_unread):
    wall = "<p>Subscribe now to continue reading this story.</p>"
    site = serve(
        {
            "/robots.txt": (200, {}, "User-agent: *\nDisallow: /priv*"),
            "/open": (200, {}, f"<html><body><nav>Home</nav><article>{ARTICLE}</article></html>"),
            "/wall": (200, {}, f"<html><body><article>{ARTICLE}{wall}</article></html>"),
            "/pay": (402, {}, ""),
            "/moved": (302, {"Location": "/private"}, ""),
        }
    )
    site.pages["/feed"] = feed(link=site.url + path)
    discovery = await live(feeds=f"{site.url}/feed")
    await discovery.supply.read(*discovery.stories.grown_since(0))
    await discovery.supply.settled()
    article = await room.clippings.article(site.url + path)
    assert why_unread in article.why_unread
    assert article.text.startswith("At 1 o'clock") == (not why_unread)


async def to_loopback(_host):
    return ["127.0.0.1"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [("/away", "is private"), ("/loop", "5 redirects"), ("/bomb", "larger than 10 MiB")],
)
async def test_a_strangers_link_is_held_within_limits(serve, clock, path, cause):
    inside = serve({"/": feed()})
    site = serve(
        {
            "/away": (302, {"Location": f"http://other.test:{inside.server_port}/"}, ""),
            "/loop": (302, {"Location": "/loop"}, ""),
            "/bomb": (200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(MOST_BYTES + 1), 1)),
        }
    )
    guard = Guard(frozenset({"named.test"}), open_web=True, resolver=to_loopback)
    async with aclosing(Web(guard, clock, gap=0)) as web:
        with pytest.raises(Unanswered, match=cause):
            await web.get(f"http://named.test:{site.server_port}{path}")
    assert site.asked[0][2]["Host"] == f"named.test:{site.server_port}"
    assert inside.asked == []


async def test_requests_to_one_site_are_paced(serve, clock):
    site, began = serve({}), time.monotonic()
    async with aclosing(Web(Guard(frozenset({"127.0.0.1"}), False), clock, gap=0.2)) as web:
        for _ in range(3):
            await web.get(site.url)
    assert time.monotonic() - began >= 0.39


def test_read_prints_a_feed_or_names_the_cause(serve, capsys, monkeypatch):
    monkeypatch.setenv("NIGHTDESK_DEFAULT_SOURCES", "false")
    site = serve({"/feed": feed(link="/news/1")})
    read(f"{site.url}/feed")
    assert json.loads(capsys.readouterr().out)["url"] == f"{site.url}/news/1"
    with pytest.raises(NightdeskError, match="HTTP 404"):
        read(f"{site.url}/gone")


def test_each_default_feed_is_a_link_with_a_name_of_its_own():
    feeds = standing_feeds(SourceSettings(default_sources=True))
    assert len({source.name for source in feeds if is_web_link(source.url)}) == len(feeds) > 30
