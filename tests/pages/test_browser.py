"""The pages in real Chromium, at a desktop's width and a phone's."""

import asyncio
from contextlib import asynccontextmanager

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from shared.charter import Persona
from tests.gateway.given import add, agent_with
from tests.pages.given import PASSAGE, busy_wire, dispatch
from tests.premises.wire import DEMO, up

DESKTOP, PHONE = 1280, 360
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
MARKUP = '"><img src=x onerror=alert(1)></title><script>alert(1)</script>{{7*7}}'
expect.set_options(timeout=20_000)


@asynccontextmanager
async def reader(browser, site, width, **options):
    """Fails on a script's error, a breach of the page's policy, or a request to anyone else."""
    size, faults = {"width": width, "height": 800}, []
    page = await browser.new_page(base_url=site, viewport=size, **options)
    page.on("pageerror", faults.append)
    page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    page.on("request", lambda asked: asked.url.startswith(site) or faults.append(asked.url))
    yield page
    await page.close()
    assert faults == []


async def violations(page):
    found = await Axe().run(page, options={"runOnly": WCAG_AA, "resultTypes": ["violations"]})
    rules = found.response["violations"]
    return [(rule["id"], node["html"][:120]) for rule in rules for node in rule["nodes"]]


async def test_a_reader_starts_a_wire_and_watches_it_file(browser, tmp_path):
    async def visit(site, width):
        async with reader(browser, site, width) as page:
            await page.goto("/")
            await page.get_by_label("Correspondent’s name").fill("Marlow")
            await page.get_by_label("Domain to cover").fill("Ocean shipping and ports")
            await page.get_by_role("button", name="Start the wire").click()
            await expect(page.get_by_text("Before the first dispatch")).to_be_visible()
            await page.evaluate("window.unreloaded = true")
            await expect(page.locator("article")).to_be_visible(timeout=90_000)
            assert await page.evaluate("window.unreloaded")
            passage = page.locator(".slip q").first
            await expect(passage).to_be_hidden()
            await page.locator(".sentence:has(+ .slip q)").first.click()
            await expect(passage).to_be_visible()
            rationale = page.locator(".pencil .hand")
            assert await rationale.evaluate("one => one.checkVisibility()") == (width == DESKTOP)
            if width == PHONE:
                await page.locator(".pencil summary").click()
                await expect(rationale).to_be_visible()
            await page.get_by_role("link", name="The newsroom").click()
            spiked = page.locator("#the-spike li").first
            await expect(spiked.locator(".stamp")).to_have_text("Spiked")
            await expect(spiked.locator(".hand")).not_to_be_empty()

    with up(tmp_path / "wire", "--archive", DEMO) as wire:
        site = f"http://127.0.0.1:{wire.link.port}"
        await asyncio.gather(visit(site, DESKTOP), visit(site, PHONE))


async def test_every_page_is_accessible_and_a_strangers_text_stays_text(
    room, projector, site, browser
):
    persona = Persona(name=MARKUP + "W" * 200, domain="\u202e" + "أخبار الموانئ والشحن " * 14)
    busy = await busy_wire(room, persona, title=MARKUP + "W" * 90)
    new = await agent_with(room, persona=Persona(name=MARKUP, domain=MARKUP))
    await projector.round()
    paths = [
        "/",
        f"/wire/{busy}?q=img",
        f"/wire/{busy}/dispatch/first#s1-1",
        f"/newsroom/{busy}",
        f"/wire/{new}",
        f"/newsroom/{new}",
        "/lost",
    ]

    async def inspect(width):
        async with reader(browser, site, width, reduced_motion="reduce") as page:
            for path in paths:
                await page.goto(path)
                assert await violations(page) == [], (path, width)
                assert await page.evaluate("document.documentElement.scrollWidth") == width, path
                assert await page.locator("img, body script").count() == 0
                assert path == "/lost" or MARKUP[:40] in await page.inner_text("body")
                assert await page.evaluate("document.getAnimations().length") == 0

    await asyncio.gather(inspect(DESKTOP), inspect(PHONE))


async def test_evidence_search_and_the_form_need_no_script(room, projector, site, browser):
    agent = await busy_wire(room)
    await projector.start()
    async with reader(browser, site, PHONE, java_script_enabled=False) as page:
        await page.goto(f"/wire/{agent}")
        await page.get_by_label("Search this wire").fill("queues")
        await page.get_by_role("button", name="Find").click()
        await expect(page.locator("article h2")).to_have_text("Queue clears")
        await expect(page.get_by_text(PASSAGE)).to_be_hidden()
        await page.get_by_text("Nine ships berthed").click()
        await expect(page.get_by_text(PASSAGE)).to_be_visible()
        await page.goto("/")
        await page.get_by_label("Correspondent’s name").fill("Zoë")
        await page.get_by_label("Domain to cover").fill("Tides")
        await page.get_by_role("button", name="Start the wire").click()
        await expect(page.locator("h1")).to_have_text("Zoë")


async def test_an_arrival_leaves_open_what_the_reader_had_open(room, projector, site, browser):
    agent = await agent_with(room, dispatch("one"))
    await projector.round()
    async with reader(browser, site, DESKTOP) as page:
        await page.goto(f"/wire/{agent}")
        await page.get_by_text("Nine ships berthed").click()
        await add(room, agent, dispatch("two", "Fog lifts"))
        await projector.round()
        await expect(page.locator("article h2")).to_have_text(["Fog lifts", "The harbour reopens"])
        await expect(page.locator("#one").get_by_text(PASSAGE)).to_be_visible()
        await expect(page.get_by_role("status")).to_have_text("Dispatch 2 has arrived.")
