import asyncio

from tests.discovery.given import AGROUND, PAGE, cycle, feed, hired, item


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
