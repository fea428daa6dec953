"""From a changed page on loopback, or in an archive, to a correction on the wire."""

import json
from datetime import timedelta

import pytest

from nightdesk.simulation import simulation
from services.writer.corrections import next_correction
from services.writer.service import Writer
from shared.cadence import next_slot
from shared.charter import Persona
from shared.clippings import Article
from shared.events.corrections import SourceChanged
from shared.events.lifecycle import AgentPaused
from shared.events.writer import Passage, Published, Sentence
from tests.discovery.conftest import live, serve  # noqa: F401
from tests.discovery.given import ARTICLE

FACT = "Salvors said that refloating the ferry will cost $4.7 million and take nine days."
NEW_FACT = FACT.replace("4.7", "7.4")


def page(fact, frame="<nav>Home</nav><article>{}</article>"):
    return 200, {}, f"<html><body>{frame.format(f'<p>{fact}</p>{ARTICLE}')}</body></html>"


class Wire:
    """An agent that has filed one dispatch, from one page."""

    def __init__(self, room, site, hire):
        self.room, self.site, self._hire = room, site, hire

    async def file(self, first_read=FACT):
        url, clock = f"{self.site.url}/ferry", self.room.clock
        self.id = await self.room.create_agent(Persona(name="Desk", domain="Shipping"), "test")
        self.journal, self.filed_at = self.room.agent(self.id), clock.now()
        if first_read:
            article = Article(url=url, read_at=clock.now(), status="read", text=first_read)
            await self.room.clippings.keep_article(article)
        post = Published(
            **dict.fromkeys(("id", "story", "beat", "rationale", "author"), "ferry"),
            title="Ferry runs aground off Verrow",
            text=FACT,
            sources=(url,),
            sentences=(Sentence(text=FACT, kind="fact", passages=(0,)),),
            passages=(Passage(url=url, publisher="Harbour Gazette", text=FACT),),
        )
        await self.journal.append("test", post)

    async def after(self, hours, answer):
        """The corrections so far. The services are new each time, as after a restart."""
        self.site.pages["/ferry"] = answer
        self.room.clock.moment = self.filed_at + timedelta(hours=hours)
        self.due = await (await self._hire(allowed_hosts="127.0.0.1")).step(self.id)
        await Writer(self.room).step(self.id)
        return [dispatch.post for dispatch in (await self.journal.read()).wire.recent[1:]]

    @property
    def readings(self):
        return sum(path == "/ferry" for path, *_ in self.site.asked)


@pytest.fixture
def wire(room, serve, live):  # noqa: F811
    return Wire(room, serve({}), live)


async def test_a_changed_figure_is_corrected_once_and_outside_the_cadence(wire, clock):
    await wire.file()
    assert await wire.after(5, page(NEW_FACT)) == []
    slot = next_slot(wire.journal.state, clock.now())
    (correction,) = await wire.after(6, page(NEW_FACT))
    assert (correction.kind, correction.refers_to) == ("correction", "ferry")
    assert correction.text.startswith("Correction: the dispatch “Ferry runs aground off Verrow”")
    assert "now has $7.4 million where it had $4.7 million" in correction.text
    assert NEW_FACT in correction.text
    assert next_slot(wire.journal.state, clock.now()) == slot
    assert await wire.after(24, page(FACT.replace("4.7", "9"))) == [correction]
    assert wire.journal.state.wire.recent[0].post.text == FACT


async def test_pages_are_read_after_6_24_and_72_hours_and_then_let_go(wire):
    await wire.file()
    waits = []
    for hours in (1, 6, 7, 24, 72, 200):
        await wire.after(hours, page(FACT))
        waits.append(wire.due and (wire.due - wire.filed_at) / timedelta(hours=1))
    assert (waits, wire.readings) == ([6, 24, 24, 72, None, None], 3)
    assert wire.journal.state.corrections.watches == {}


async def test_a_withdrawn_paper_is_corrected_and_not_read_again(wire):
    await wire.file(first_read=None)
    banner = "<span class='error'>This paper has been withdrawn by its author</span>"
    withdrawn = page(FACT, banner + "<article>{}</article>")
    (correction,) = await wire.after(6, withdrawn)
    assert "from Harbour Gazette has been withdrawn" in correction.text
    assert (await wire.after(24, withdrawn), wire.readings) == ([correction], 1)


@pytest.mark.parametrize(
    "answer",
    [
        page(FACT.replace("$4.7", "<b>$4.7</b>"), "<header>Save 50%</header><main>{}</main>"),
        (200, {}, "<html><body><p>Subscribe for $1 to keep reading.</p></body></html>"),
        (410, {}, "This article has been withdrawn"),
    ],
    ids=["redesign", "paywall", "dead link"],
)
async def test_a_page_that_only_looks_different_is_no_correction(wire, answer):
    await wire.file()
    assert (await wire.after(6, answer), wire.readings) == ([], 1)


async def test_a_feeds_summary_is_held_to_the_page_only_once_it_was_seen_there(wire):
    await wire.file(first_read=None)
    assert await wire.after(6, page(NEW_FACT)) == []
    assert await wire.after(24, page(FACT)) == []
    assert len(await wire.after(72, page(NEW_FACT))) == 1


async def test_a_paused_agent_reads_nothing(wire):
    await wire.file()
    await wire.journal.append("test", AgentPaused(by="test", why=""))
    assert (await wire.after(6, page(NEW_FACT)), wire.readings) == ([], 0)


async def test_a_correction_that_says_more_than_the_page_is_refused(wire, clock):
    await wire.file()
    found = {
        "change": "revised",
        "text": NEW_FACT,
        "particulars": (("$4.7 million", "$8 million"),),
    }
    await wire.journal.append("test", SourceChanged(post="ferry", url="u", passage=0, **found))
    (refusal,) = next_correction(wire.journal.state, clock.now())
    assert refusal.findings == ("The number $8 million is not in the source.",)
    await Writer(wire.room).step(wire.id)
    assert next_correction(wire.journal.state, clock.now()) == []


class TestInAnArchive:
    @pytest.fixture
    def settings(self, settings, tmp_path, clock):
        found = (
            "Astronomers using the Orrery telescope have found water vapour on an exoplanet 40 "
            "light years from Earth. The team watched the planet cross its star 12 times during "
            "the winter. A second instrument will check the water on the exoplanet in June."
        )
        text = found + " Clouds closed the dome on several nights, the observatory said." * 4

        def line(publisher, text, hours):
            title = "Orrery telescope discovers water on a nearby exoplanet"
            at = (clock.now() + timedelta(hours=hours)).isoformat()
            given = {"title": title, "publisher": publisher, "summary": found, "published": at}
            return json.dumps(given | {"url": f"https://{publisher}.example/water", "text": text})

        lines = line("Times", text, -1), line("Times", text.replace("40 ", "400 "), 3)
        (archive := tmp_path / "archive.jsonl").write_text("\n".join(lines))
        return settings.model_copy(update={"archive": archive})

    async def test_a_later_line_is_the_page_as_it_then_stood(self, room, clock):
        await room.require_origin("archive")
        agent = await room.create_agent(Persona(name="Tern", domain="Astronomy"), "test")
        async with simulation(room, clock) as newsroom:
            await newsroom.run_until(clock.now() + timedelta(hours=12))
        original, correction = (await room.agent(agent).read()).wire.recent
        assert correction.at - original.at == timedelta(hours=6)
        assert "400 where it had 40" in correction.post.text
