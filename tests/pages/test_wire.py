"""The wire and the front page, as a reader without JavaScript gets them."""

import uuid

from lxml import html

from services.gateway.dispatches import filing, leaf, selection_of
from services.gateway.pages import assets, rendering
from services.gateway.serve import warm_up
from services.gateway.views import Views
from shared.charter import Persona
from shared.events.editor import Selected
from shared.events.writer import Passage
from tests.gateway.given import add, agent_with
from tests.pages.given import busy_wire, dispatch, verdict


async def read(client, path):
    return html.fromstring((await client.get(path)).raise_for_status().text)


def shown(page):
    return page.xpath("//article/@id")


async def test_a_page_does_not_shift_when_a_dispatch_arrives(room, projector, client):
    agent = await agent_with(room)
    await room.agent(agent).append("test", *(dispatch(f"d{n}") for n in range(1, 24)))
    await projector.round()
    page, seen = await read(client, f"/wire/{agent}"), []
    await add(room, agent, dispatch("d24"))
    await projector.round()
    while older := page.xpath("//a[@rel='next']/@href"):
        seen += shown(page)
        page = await read(client, older[0])
    assert seen + shown(page) == [f"d{n}" for n in range(23, 0, -1)]
    assert shown(await read(client, page.xpath("//a[@rel='prev']/@href")[0])) == seen[10:]


async def test_a_search_needs_every_word_however_it_is_spelled(room, projector, client):
    titles = (
        "U.S. tariffs rise",
        "Tariff cut in Zürich",
        "港口重新开放",
        "Python 3.14",
        "Pier 314",
    )
    agent = await agent_with(room, *(dispatch(str(n), title) for n, title in enumerate(titles)))
    await projector.round()
    wanted = {
        "TARIFF": "10",
        "the tariffs of zurich": "1",
        "US": "0",
        "港口": "2",
        "3.14": "3",
        "tar": "",
        "*": "",
        "quay": "43210",
    }
    pages = {query: await read(client, f"/wire/{agent}?q={query}") for query in wanted}
    assert {query: "".join(shown(page)) for query, page in pages.items()} == wanted
    assert pages["TARIFF"].xpath("//mark/text()") == ["Tariff", "tariffs"]


async def test_follow_ups_and_corrections_link_both_ways(room, projector, client):
    agent = await busy_wire(room)
    await projector.round()
    links = {}
    for name in ("first", "second", "third"):
        page = await read(client, f"/wire/{agent}/dispatch/{name}")
        links[name] = {
            cross.text_content().split()[0]: cross.find("a").get("href").rpartition("/")[2]
            for cross in page.find_class("cross")
        }
    assert links == {
        "first": {"Corrected": "third", "Followed": "second"},
        "second": {"Follows": "first"},
        "third": {"Corrects": "first"},
    }


async def test_each_dispatch_of_a_running_story_keeps_its_own_verdict(room, projector, clock):
    agent = await agent_with(room)
    for day, name in enumerate(("one", "two"), 3):
        clock.moment = clock.moment.replace(day=day)
        await add(room, agent, verdict(Selected, "strike", name), dispatch(name, story="strike"))
    await projector.round()
    views = Views(room.log, projector._store)
    _, first = await filing(views, agent, "one")
    assert (await selection_of(views, agent, first)).reason == "one"
    assert [filed.number for filed in (await leaf(views, agent)).filings] == [2, 1]


async def test_only_web_addresses_become_links(room, projector, client):
    url = "javascript:alert(1)"
    post = dispatch("one", sources=(url,), passages=(Passage(url=url, publisher="Q", text="T"),))
    agent = await agent_with(room, post, verdict(Selected, "one", url=url))
    await projector.round()
    for path in ("/", *(f"/wire/{agent}{end}" for end in ("", "/dispatch/one", "/feed.atom"))):
        assert "javascript:" not in (await client.get(path)).raise_for_status().text


async def test_a_reader_who_has_the_page_is_not_sent_it_again(room, projector, client):
    agent = await agent_with(room, dispatch("one"))
    await projector.round()
    first = await client.get(f"/wire/{agent}")
    held = {"if-none-match": first.headers["etag"]}
    assert first.headers["content-encoding"] == "gzip"
    assert (await client.get(f"/wire/{agent}", headers=held)).status_code == 304
    for refusing in ("identity", "gzip;q=0, br"):
        plain = await client.get(f"/wire/{agent}", headers={"accept-encoding": refusing})
        assert ("content-encoding" in plain.headers, plain.text) == (False, first.text)
    await add(room, agent, dispatch("two"))
    await projector.round()
    assert (await client.get(f"/wire/{agent}", headers=held)).status_code == 200


async def test_a_bad_address_gets_a_page_that_says_what_is_wrong(room, projector, client):
    agent = await agent_with(room, persona=Persona(name="M", domain="H"))
    await projector.round()
    wanted = {
        f"/wire/{uuid.uuid4()}": (404, "No agent has that id."),
        f"/wire/{agent}/dispatch/none": (404, "no dispatch with that id"),
        f"/wire/{agent}?before=-1": (400, "whole number"),
        f"/newsroom/{agent}?spike={'9' * 5000}": (400, "whole number"),
        f"/wire/{agent}?q={'a' * 201}": (400, "200 characters"),
        "/static/front.py": (404, "no page at this address"),
    }
    for path, (status, words) in wanted.items():
        reply = await client.get(path)
        assert (reply.status_code, words in reply.text) == (status, True), path
        assert "default-src 'none'" in reply.headers["content-security-policy"]


async def test_the_form_goes_through_the_same_door_as_init(room, projector, replica):
    typed = {"name": "Marlow", "domain": "Harbours"}
    guarded = await replica(init="token")
    refused = await guarded.post("/start", data=typed | {"token": "wrong-guess"})
    assert (refused.status_code, "wrong-guess" in refused.text) == (401, False)
    assert html.fromstring(refused.text).get_element_by_id("domain").value == "Harbours"
    assert (await guarded.post("/start", data=typed | {"token": "open-sesame"})).status_code == 303
    full = await replica(most_agents=1)
    assert (await full.post("/start", data=typed)).status_code == 429
    assert (await full.post("/start", data=typed | {"name": " "})).status_code == 400
    assert (await full.post("/start", json=["not", "a", "form"])).status_code == 400
    assert len(await room.agent_ids()) == 1


async def test_once_warmed_up_the_first_pages_compile_and_read_nothing(
    room, client, projector, monkeypatch
):
    rendering._templates.cache.clear()
    assets._body.cache_clear()
    warm_up(room)
    monkeypatch.setattr(rendering._templates, "compile", None)
    loaded = assets._body.cache_info().misses
    for path in ("/", f"/newsroom/{await agent_with(room)}", "/static/body.ttf"):
        await projector.round()
        assert (await client.get(path)).status_code == 200
    assert assets._body.cache_info().misses == loaded
