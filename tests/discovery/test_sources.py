"""The operator's records of sources, and what the wire then reads."""

import sys
from contextlib import asynccontextmanager

import pytest

from nightdesk.commands.sources import add, export, import_opml, list_sources, remove
from nightdesk.commands.status import status
from services.discovery.finding import link_of
from services.discovery.opml import read_opml
from services.discovery.roster import Roster
from services.discovery.settings import SourceSettings
from services.discovery.sources import default_feeds
from services.discovery.subscribing import MOST_FEEDS
from shared.errors import NightdeskError
from shared.source_health import NOTICE, SourcesHealth
from tests.discovery.given import AGROUND, cycle, feed, hired, item, look, stories_of


@pytest.fixture(autouse=True)
def _commands_use_this_wire(request, monkeypatch):
    if "room" in request.fixturenames:
        room = request.getfixturevalue("room")

        @asynccontextmanager
        async def this_wire(_data):
            yield room

        for command in (add, status):
            monkeypatch.setattr(sys.modules[command.__module__], "newsroom_at", this_wire)
    monkeypatch.setenv("NIGHTDESK_HOST_GAP_SECONDS", "0")


def opml(*urls, title="Café & port", declared="UTF-8"):
    outlines = "\n".join(f'<outline text="{title}" xmlUrl="{url}"/>' for url in urls)
    return (
        f'<?xml version="1.0" encoding="{declared}"?>\n<opml version="2.0"><body>\n'
        f'<outline text="News">{outlines}</outline></body></opml>'
    )


async def test_a_feed_is_read_from_when_it_is_added_until_it_is_removed(live, serve, room, capsys):
    site, discovery = serve({"/feed": feed()}), await live()
    assert "There are no sources" in discovery.supply.down()
    await add(f"{site.url}/feed")
    assert len(stories_of(await look(discovery))) == 1
    await list_sources()
    await status()
    assert capsys.readouterr().out.count("ok; items: 1, the latest 60 min ago") == 2
    await remove(f"{site.url}/feed")
    site.asked.clear()
    await cycle(discovery, room, await hired(room))
    assert site.asked == []


@pytest.mark.parametrize(
    ("head", "path"),
    [
        ("<LINK rel='alternate' type='application/atom+xml' href='all.atom'>", "/all.atom"),
        ("<link type='application/rss+xml' href='/comments/feed'>", "/rss.xml"),
    ],
)
async def test_a_sites_feed_is_found(serve, room, head, path):
    home = 200, {}, f"<html><head>{head}</head><body>Welcome</body></html>"
    site = serve({"/": home, "/comments/feed": feed(), path: feed()})
    await add(f"{site.url}/")
    assert list(room.operator.state.sources.of(None)) == [site.url + path]


async def test_a_site_with_no_feed_is_not_added(serve, room):
    site = serve({"/": (200, {}, "<html><body>Welcome</body></html>")})
    with pytest.raises(NightdeskError, match="names no working feed"):
        await add(site.url)
    assert room.operator.state.seq == 0


async def test_one_agents_feed_reaches_no_other_even_in_a_shared_story(live, serve, room):
    inside = item(f"{AGROUND}, our pilots say", "https://intranet.example/1")
    site = serve({"/public": feed(item(AGROUND)), "/secret": feed(inside)})
    owner, other = await hired(room), await hired(room)
    await add(f"{site.url}/secret", agent=owner)
    await cycle(await live(feeds=f"{site.url}/public"), room, owner)
    restarted = await live()
    [ours], [theirs] = await cycle(restarted, room, owner), await cycle(restarted, room, other)
    assert (ours.story, ours.outlets, theirs.outlets) == (theirs.story, 2, 1)
    assert [report.url for report in theirs.reports] == ["https://gazette.example/1"]
    assert "secret" not in (await room.notices.read(NOTICE, SourcesHealth)).model_dump_json()


async def test_a_page_from_one_agents_feed_is_everyones_once_a_shared_feed_has_it(
    live, serve, room
):
    site = serve({"/public": feed("<title>Empty</title>"), "/own": feed(item(AGROUND))})
    owner, other = await hired(room), await hired(room)
    await add(f"{site.url}/own", agent=owner)
    await cycle(discovery := await live(feeds=f"{site.url}/public"), room, owner)
    assert len(await cycle(discovery, room, owner)) == 1
    assert await cycle(discovery, room, other) == []
    site.pages["/public"] = site.pages["/own"]
    for agent in (other, owner):
        [candidate] = await cycle(discovery, room, agent)
        assert len(candidate.reports) == 1


async def test_a_personal_search_says_why_it_is_off(room):
    with pytest.raises(NightdeskError, match="personal, non-commercial use"):
        await add("Google-News")
    await add("google-news", personal_use=True)
    assert list(Roster(SourceSettings(), room.operator.state.sources).engines) == ["google-news"]


async def test_a_default_feed_can_be_removed_but_not_an_unknown_one(room, monkeypatch):
    monkeypatch.setenv("NIGHTDESK_DEFAULT_SOURCES", "true")
    await remove(url := default_feeds()[0].url)
    roster = Roster(SourceSettings(), room.operator.state.sources)
    assert (url in roster.standing, roster.specialist([url])) == (False, [])
    with pytest.raises(NightdeskError, match="not among the feeds"):
        await remove(url)


async def test_an_imported_list_is_exported_whole_and_opens_no_private_host(
    live, serve, room, tmp_path, capfdbinary
):
    site = serve({"/feed": feed()})
    (path := tmp_path / "feeds.opml").write_text(opml(url := f"{site.url}/feed?a=1&copy=2"))
    await import_opml(path)
    assert "is private" in (await live()).supply.down()
    assert site.asked == []
    capfdbinary.readouterr()
    await export()
    assert read_opml(capfdbinary.readouterr().out, pytest.fail) == {url: "Café & port"}


async def test_too_long_a_list_adds_nothing(room, tmp_path):
    urls = [f"https://gazette.example/{number}" for number in range(MOST_FEEDS + 1)]
    (path := tmp_path / "feeds.opml").write_text(opml(*urls))
    with pytest.raises(NightdeskError, match="1,500 added feeds at most"):
        await import_opml(path)
    path.write_text(opml(*urls[1:]))
    await import_opml(path)
    assert list(room.operator.state.sources.of(None)) == urls[1:]


@pytest.mark.parametrize(
    "saved",
    [
        lambda url: b"\r\n\r\n" + opml(url).replace("\n", "\r\n").encode(),
        lambda url: opml(url).encode("utf-8-sig"),
        lambda url: opml(url, declared="UTF-16").encode("utf-16"),
        lambda url: opml(url, declared="ISO-8859-1").encode("latin-1"),
        lambda url: opml(url).replace("xmlUrl", "XMLURL").replace("outline", "OUTLINE").encode(),
    ],
)
def test_a_list_saved_another_way_reads_the_same(saved):
    url = "https://gazette.example/feed?a=1&b=2"
    assert read_opml(saved(url), pytest.fail) == {url: "Café & port"}


def test_a_bad_outline_is_named_and_the_rest_are_read():
    faults = []
    assert len(read_opml(opml("ftp://a/b", "https://a.example/").encode(), faults.append)) == 1
    assert "ftp://a/b" in faults[0]


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" gazette.example ", "https://gazette.example"),
        ("feed://gazette.example/rss#top", "https://gazette.example/rss"),
        ("arXiv:cs.CR+astro-ph", "https://rss.arxiv.org/rss/cs.CR+astro-ph"),
    ],
)
def test_a_source_may_be_typed_as_people_type_it(typed, url):
    assert link_of(typed) == url
