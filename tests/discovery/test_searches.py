import json
from datetime import timedelta

import pytest

from services.discovery.engines import ENGINES
from services.discovery.polls import Poll
from services.discovery.searches import MOST_WAITING, SearchQueue
from shared.events.sources import SearchDisabled, SearchEnabled
from tests.discovery.given import AGROUND, CHARTER, cycle, feed, hired, item, look, stories_of


def hits(**hit):
    given = {"title": AGROUND, "url": "https://sea.example/1", "created_at": "2026-03-02T08:00:00Z"}
    return 200, {}, json.dumps({"hits": [given | hit]})


async def search(discovery, *queries):
    for agent, query in enumerate(queries):
        discovery.supply.want(str(agent), CHARTER, [query], newborn=False)
    await discovery.supply.settled()


async def test_agents_share_a_search_and_papers_of_any_subject_are_found(live, serve):
    site = serve({"/hn": hits(), "/arxiv": feed(item("Comets", "https://arxiv.org/abs/2603.1"))})
    discovery = await live(hacker_news_url=f"{site.url}/hn", arxiv_url=f"{site.url}/arxiv")
    await search(discovery, "Comet tails", 'the "comet" tails')
    (_, hn, _), (_, arxiv, _) = site.asked
    assert hn["query"] == ["comet tails"]
    assert hn["numericFilters"] == ["created_at_i>1772182800"]
    assert arxiv["search_query"] == ["all:comet AND all:tails"]
    assert {story.reports[0].kind for story in stories_of(discovery)} == {"news", "paper"}


async def test_gdelt_is_sent_no_word_that_it_would_refuse_and_no_operator(live, serve):
    found = {
        "url": "https://hive.example/1",
        "title": "Mites return",
        "seendate": "20260302T080000Z",
    }
    site = serve({"/doc": (200, {}, json.dumps({"articles": [found]}))})
    discovery = await live(gdelt_url=f"{site.url}/doc")
    await search(discovery, "AI in 5G hives domain:x.example", "5G")
    [(_, asked, _)] = site.asked
    assert asked["query"] == [
        '"artificial intelligence" hives domain "x.example" sourcelang:english'
    ]
    assert [story.reports[0].title for story in stories_of(discovery)] == ["Mites return"]


async def test_a_personal_search_is_asked_only_while_a_record_allows_it(live, serve, room):
    site = serve({"/google": feed(), "/bing": feed()})
    discovery = await live(google_news_url=f"{site.url}/google", bing_news_url=f"{site.url}/bing")
    await search(discovery, "tugs")
    for kind, query in ((SearchEnabled, "ferries"), (SearchDisabled, "barges")):
        await room.operator.append("test", kind(engine="bing-news", by="test"))
        await search(await look(discovery), query)
    assert [(path, asked["q"]) for path, asked, _ in site.asked] == [("/bing", ["ferries"])]


async def test_a_links_later_votes_reach_the_desk(live, serve, room):
    site = serve({"/hn": hits(points=2)})
    discovery, agent = await live(hacker_news_url=f"{site.url}/hn"), await hired(room)
    for points in (2, 5, 300):
        site.pages["/hn"] = hits(points=points)
        room.clock.moment += timedelta(minutes=30)
        await search(discovery, "ships")
        [candidate] = await cycle(discovery, room, agent)
    assert (candidate.reports[-1].points, candidate.outlets) == (300, 1)


def test_a_crowd_of_searches_is_bounded_and_holds_up_no_new_agent(clock):
    def poll(query):
        return Poll(ENGINES["gdelt"].search(query, "English"), clock.now())

    queue, first = SearchQueue(), poll("hives")
    for number in range(MOST_WAITING + 50):
        queue.put(poll(f"port{number}"), newborn=False)
    queue.put(first, newborn=True)
    taken = list(iter(queue.take, None))
    assert first in taken[:2]
    assert len(taken) == MOST_WAITING + 1


@pytest.mark.parametrize(
    ("language", "asked"),
    [("Brazilian Portuguese", "portuguese"), ("French (Canada)", "french"), ("en", "english")],
)
def test_gdelt_is_given_a_language_by_its_plain_name(language, asked):
    query = ENGINES["gdelt"].parameters(["hives"], language)["query"]
    assert query == f"hives sourcelang:{asked}"
