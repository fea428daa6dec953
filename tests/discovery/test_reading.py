import asyncio

from services.discovery.pages import article_text
from tests.discovery.given import AGROUND, ARTICLE, PAGE, cycle, feed, hired, item


async def test_further_outlets_are_read_as_they_come_until_three_are(live, serve, room):
    outlets = ("Gazette", "Walled", "Courier", "Ledger", "Herald")
    site = serve({f"/{outlet}": PAGE for outlet in outlets} | {"/Walled": (402, {}, "")})
    site.pages["/feed"] = feed("<title>Empty</title>")
    discovery, agent, counts = await live(feeds=f"{site.url}/feed"), await hired(room), []
    for outlet in outlets:
        source = f"<source url='https://{outlet}.example'>{outlet}</source>"
        site.pages["/feed"] = feed(
            item(f"{AGROUND}, {outlet} says", f"{site.url}/{outlet}", source)
        )
        [candidate] = await cycle(discovery, room, agent)
        counts.append(candidate.outlets)
    assert counts == [1, 2, 3, 4, 5]
    read = [path[1:] for path, *_ in site.asked if path[1:] in outlets]
    assert read == ["Gazette", "Walled", "Courier", "Ledger"]


async def test_pages_are_looked_at_again_under_one_reading_of_robots(live, serve):
    site = serve({"/ferry": PAGE})
    discovery = await live(allowed_hosts="127.0.0.1")
    urls = f"{site.url}/ferry", f"{site.url}/gone"
    ferry, gone = await asyncio.gather(*map(discovery.supply.look_again, urls))
    assert ("the tugs pulled again" in ferry, gone) == (True, None)
    assert [path for path, *_ in site.asked] == ["/robots.txt", "/ferry", "/gone"]


async def test_a_page_about_something_else_is_not_evidence(live, serve, room):
    notice = "<p>Wir und unsere Partner speichern Daten, um Ihnen Werbung Nr. {} zu zeigen.</p>"
    wall = f"<html><body><article>{''.join(map(notice.format, range(9)))}</article></html>"
    site = serve({"/ship": (200, {}, wall)})
    site.pages["/feed"] = feed(item(AGROUND, f"{site.url}/ship"))
    await cycle(await live(feeds=f"{site.url}/feed"), room, await hired(room))
    article = await room.clippings.article(f"{site.url}/ship")
    assert (article.text, article.why_unread) == ("", "another page than the one listed")


def test_an_article_opens_on_its_lede_whole_however_its_source_is_wrapped():
    top = f"<h1>{AGROUND}</h1><p>Tugs called as queue grows</p>"
    lede = "A ship is aground in the\nVerrow Canal, and nothing\ncan pass it."
    page = f"<html><body><article>{top}<div><span>{lede}</span></div>{ARTICLE}</article></html>"
    text = article_text(page.encode(), "https://gazette.example/1")
    assert text.splitlines()[0] == " ".join(lede.split())
