"""The live sources, against servers on loopback."""

import gzip
import json
import time
from contextlib import aclosing
from datetime import timedelta

import pytest

from nightdesk.commands.read import read
from services.discovery.guard import Guard, Hosts
from services.discovery.sources import default_feeds
from services.discovery.web import MOST_BYTES, Unanswered, Web
from shared.errors import NightdeskError
from shared.links import is_web_link
from shared.source_health import NOTICE, SourcesHealth
from tests.discovery.given import (
    ARTICLE,
    CHARTER,
    PAGE,
    cycle,
    feed,
    hired,
    item,
    look,
    states,
    stories_of,
)


async def test_a_failing_source_costs_only_its_own_items(live, serve, room):
    site = serve({"/good": feed(), "/junk": (200, {}, "<html>")})
    discovery = await live(feeds=f"{site.url}/gone, {site.url}/junk, {site.url}/good")
    assert (discovery.stories.mark, discovery.supply.ready) == (1, True)
    assert discovery.supply.down() is None
    assert await states(room, site) == {"gone": "failing", "junk": "failing", "good": "ok"}


async def test_health_shows_no_key_from_a_feeds_path_or_query(live, serve, room):
    site = serve({"/private/sesame.rss": feed()})
    await live(feeds=f"{site.url}/private/sesame.rss {site.url}/gone/sesame?key=sesame")
    notice = await room.notices.read(NOTICE, SourcesHealth)
    assert len(notice.sources) == 2
    assert "sesame" not in notice.model_dump_json()


async def test_a_restart_does_not_count_old_stories_as_screened_again(live, serve, room):
    site, agent = serve({"/feed": feed()}), await hired(room)
    counts = []
    for _ in range(2):
        await cycle(await live(feeds=f"{site.url}/feed"), room, agent)
        counts.append(room.agent(agent).state.last_cycle.screened)
        room.clock.moment += timedelta(hours=1)
    assert counts == [1, 0]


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
    for answer in (feed(item("Ferry aground, edited"), ETag="b"), (304, {}, "")):
        site.pages["/feed"] = answer
        room.clock.moment += timedelta(minutes=15)
        await look(discovery)
    assert [headers["If-None-Match"] for *_, headers in site.asked] == [None, "a", "b"]
    assert (discovery.stories.mark, await states(room, site)) == (1, {"feed": "ok"})
    room.clock.moment += timedelta(days=6)
    await look(discovery)
    assert await states(room, site) == {"feed": "stale"}


async def test_three_errors_in_a_row_are_logged_and_so_is_the_recovery(live, serve, room):
    site = serve({"/feed": (500, {}, ""), "/good": feed(item(link="https://courier.example/1"))})
    discovery, troubled = await live(feeds=f"{site.url}/feed {site.url}/good"), []
    for answer in ((500, {}, ""), (500, {}, ""), feed()):
        site.pages["/feed"] = answer
        room.clock.moment += timedelta(minutes=5)
        await look(await look(discovery))
        troubled.append(list((await room.operator.read()).sources.troubled.values()))
    assert troubled == [[], ["failing"], []]
    assert discovery.stories.mark == 2


async def test_the_same_batch_under_a_fresh_date_is_stale_but_a_weekend_is_not(live, serve, room):
    site = serve({"/frozen": feed(), "/papers": feed(item("Comets", "https://arxiv.org/abs/1"))})
    discovery = await live(feeds=f"{site.url}/frozen {site.url}/papers")
    frozen, papers = site.pages["/frozen"][2], site.pages["/papers"][2]
    site.pages["/papers"] = feed("<lastBuildDate>5 Mar 2026 08:00 GMT</lastBuildDate>")
    room.clock.moment += timedelta(days=3)
    await look(discovery)
    assert await states(room, site) == {"frozen": "ok", "papers": "ok"}
    site.pages["/frozen"] = 200, {}, frozen.replace("2 Mar", "8 Mar")
    site.pages["/papers"] = 200, {}, papers.replace("2 Mar", "8 Mar").replace("abs/1", "abs/2")
    room.clock.moment += timedelta(days=3)
    await look(discovery)
    assert await states(room, site) == {"frozen": "stale", "papers": "ok"}


async def test_a_feed_that_died_long_ago_is_stale_at_once(live, serve, room):
    site = serve({"/feed": feed(item().replace("2026", "2019"))})
    await live(feeds=f"{site.url}/feed")
    assert await states(room, site) == {"feed": "stale"}


async def test_an_article_is_one_item_whatever_its_guid_or_wrapper(live, serve, clock):
    def listed(turn):
        counted = f"https://mail.example/click?id={turn}&url=https%3A%2F%2Fcourier.example%2F9"
        return feed(
            item(f"Ferry aground, take {turn}", more=f"<guid isPermaLink='false'>{turn}</guid>"),
            item("Blight spreads", "https://gazette.example/2", "<guid>same</guid>"),
            item("Mayor resigns", "https://gazette.example/3", "<guid>same</guid>"),
            item("Tide tables change", counted),
            item("Dock strike ends - Ledger", f"https://news.google.com/rss/articles/x{turn}"),
        )

    site = serve({"/feed": listed(1)})
    discovery = await live(feeds=f"{site.url}/feed")
    site.pages["/feed"] = listed(2)
    clock.moment += timedelta(minutes=15)
    urls = [arrival.report.url for arrival in (await look(discovery)).stories.since(0)]
    assert (len(site.asked), len(urls)) == (2, 5)
    assert "https://courier.example/9" in urls


async def test_a_charters_feed_is_read_every_cycle_until_nobody_wants_it(live, serve, clock):
    site = serve({"/feed": feed()})
    discovery = await live(allowed_hosts="127.0.0.1")
    charter = CHARTER.model_copy(update={"feeds": (f"{site.url}/feed",)})
    for agent in ("one", "two"):
        discovery.supply.want(agent, charter, [], newborn=False)
    await discovery.supply.settled()
    for _ in range(4):
        clock.moment += timedelta(minutes=16)
        await look(discovery)
    assert len(site.asked) == 2


@pytest.mark.parametrize(
    ("path", "why_unread"),
    [
        ("/open", ""),
        ("/wall", "paywall"),
        ("/consent", "consent page"),
        ("/pay", "HTTP 402"),
        ("/moved", "robots.txt forbids"),
    ],
)
async def test_only_an_article_becomes_evidence(live, serve, room, path, why_unread):
    wall = "<p>Subscribe now to continue reading this story.</p>"
    site = serve(
        {
            "/robots.txt": (200, {}, "User-agent: *\nDisallow: /priv*"),
            "/open": PAGE,
            "/wall": (200, {}, f"<html><body><article>{ARTICLE}{wall}</article></html>"),
            "/consent": (200, {}, "<html><body><p>We use cookies. Accept all?</p></body></html>"),
            "/pay": (402, {}, ""),
            "/moved": (302, {"Location": "/private"}, ""),
        }
    )
    site.pages["/feed"] = feed(item(link=site.url + path))
    discovery = await live(feeds=f"{site.url}/feed")
    discovery.supply.read(*stories_of(discovery))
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
    guard = Guard(Hosts(frozenset({"named.test"}), open_web=True), resolver=to_loopback)
    async with aclosing(Web(guard, clock, gap=0)) as web:
        with pytest.raises(Unanswered, match=cause):
            await web.get(f"http://named.test:{site.server_port}{path}")
    assert site.asked[0][2]["Host"] == f"named.test:{site.server_port}"
    assert inside.asked == []


async def test_a_listed_host_is_still_refused_at_a_private_address(serve, clock):
    site, hosts = serve({"/": feed()}), Hosts(listed=frozenset({"listed.test"}))
    async with aclosing(Web(Guard(hosts, resolver=to_loopback), clock, gap=0)) as web:
        with pytest.raises(Unanswered, match="is private"):
            await web.get(f"http://listed.test:{site.server_port}/")
    assert site.asked == []


async def test_requests_to_one_site_are_paced(serve, clock):
    site, began = serve({}), time.monotonic()
    async with aclosing(Web(Guard(Hosts(frozenset({"127.0.0.1"}))), clock, gap=0.2)) as web:
        for _ in range(3):
            await web.get(site.url)
    assert time.monotonic() - began >= 0.39


def test_read_prints_a_feed_or_names_the_cause(serve, capsys, monkeypatch):
    monkeypatch.setenv("NIGHTDESK_DEFAULT_SOURCES", "false")
    site = serve({"/feed": feed(item(link="/news/1"))})
    read(f"{site.url}/feed")
    assert json.loads(capsys.readouterr().out)["url"] == f"{site.url}/news/1"
    with pytest.raises(NightdeskError, match="HTTP 404"):
        read(f"{site.url}/gone")


def test_each_default_feed_is_a_link_with_a_name_of_its_own():
    feeds = default_feeds()
    assert len({source.name for source in feeds if is_web_link(source.url)}) == len(feeds) > 30
