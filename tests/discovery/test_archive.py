import json
from datetime import UTC, datetime, timedelta

import pytest

from services.discovery.archive import MOST_LINE, read_archive, span
from services.discovery.service import Discovery
from shared.embeddings import Embedder
from shared.errors import NightdeskError
from tests.discovery.given import stories_of

NINE = datetime(2026, 3, 2, 9, tzinfo=UTC)
FERRY = "Harbour ferry Marigold runs aground off Port Ellery"


def line(title=FERRY, publisher="Gazette", hours=0, **given):
    item = {
        "title": title,
        "url": f"https://{publisher.lower()}.example/{hours}",
        "publisher": publisher,
        "published": (NINE + timedelta(hours=hours)).isoformat(),
    }
    return json.dumps(item | given) + "\n"


def read(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "news.jsonl").write_bytes(text.encode(encoding))
    faults = []
    return [at.item for at in read_archive(path, faults.append)], faults


@pytest.fixture
def start(room, tmp_path):
    async def started(*lines):
        (path := tmp_path / "news.jsonl").write_text("".join(lines))
        room.settings = room.settings.model_copy(update={"archive": path})
        await (discovery := Discovery(room)).start()
        return discovery

    return started


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"title": \n', "not one JSON object"),
        ("[1]\n", "not a JSON object"),
        ('{"title": "Ferry"}\n', "no url or published"),
        (line(url="ftp://gazette.example/1"), "not an http(s) link"),
        (line(summary=3), "summary is not text"),
        (line(published="soon"), "is not a time"),
        (line(published="03/02/2026"), "day or month first"),
        (line(published="March 2"), "in the year 1"),
        ("[" * 100_000 + "\n", "nested too deeply"),
        (line(text="a" * MOST_LINE), "longer than 4 MiB"),
    ],
    ids=lambda given: given[:20],
)
def test_a_bad_line_is_named_and_the_rest_is_read(tmp_path, bad, cause):
    items, faults = read(tmp_path, line() + bad + line(hours=1))
    assert len(items) == 2
    [fault] = faults
    assert "news.jsonl, line 2: " in fault
    assert cause in fault


@pytest.mark.parametrize(
    "spelled",
    ["2026-03-02 09:00", "Mon, 02 Mar 2026 04:00:00 EST", "2 March 2026 10:00 +01:00", 1772442000],
)
def test_a_time_may_be_spelled_in_any_clear_way(tmp_path, spelled):
    [item], _ = read(tmp_path, line(published=spelled))
    assert item.report.published == NINE


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    saved = f"\n{line()}\n".replace("\n", "\r\n").replace('"title"', '"Title"')
    assert read(tmp_path, saved, "utf-8-sig") == read(tmp_path, line())
    with pytest.raises(NightdeskError, match="UTF-16"):
        read(tmp_path, saved, "utf-16")


def test_a_folder_spans_all_its_files(tmp_path):
    (tmp_path / "a.jsonl").write_text(line(hours=5))
    (tmp_path / "b.JSONL").write_text(line(hours=2) + line())
    assert span(tmp_path) == (NINE, NINE + timedelta(hours=5))


def test_an_items_kind_is_told_from_its_link(tmp_path):
    paper = line(url="https://arxiv.org/abs/2603.1", summary="Holds for n<k and k>2.")
    relayed = line("Ferry - again - aground - Gazette", url="https://news.google.com/rss/a")
    (paper, relayed), _ = read(tmp_path, paper + relayed)
    assert (paper.report.kind, paper.report.summary) == ("paper", "Holds for n<k and k>2.")
    assert (relayed.report.relayed, relayed.report.title) == (True, "Ferry - again - aground")


def test_a_headline_is_the_same_however_it_was_typed(tmp_path):
    typed = line("\x1b[32mCafe\u0301 shuts\x1b[0m – Gazette", url="https://news.google.com/rss/a")
    [item], _ = read(tmp_path, typed)
    assert item.report.title == "Café shuts"


async def test_items_arrive_as_the_clock_passes_them(start, clock):
    discovery = await start(line("Orchard blight spreads", hours=2), line())
    assert not discovery.supply.ready
    clock.moment = await discovery.round()
    assert discovery.supply.ready
    assert (clock.moment, discovery.stories.mark) == (NINE + timedelta(hours=2), 1)
    assert await discovery.round() is None
    [story] = stories_of(discovery, 1)
    assert story.reports[0].title == "Orchard blight spreads"


async def test_a_restart_keeps_stories_and_neither_repeats_nor_embeds(start, clock, monkeypatch):
    lines = line(), line("Ferry Marigold aground near Port Ellery harbour", "Courier", hours=1)
    await (first := await start(*lines)).round()
    with monkeypatch.context() as patch:
        patch.setattr(Embedder, "embed", lambda *_: pytest.fail("embedded again"))
        await (second := await start(*lines)).round()
    clock.moment += timedelta(hours=1)
    await second.round()
    [before], [after] = stories_of(first), stories_of(second)
    assert (after.id, len(after.reports), after.outlets) == (before.id, 2, 2)
    assert (after.vectors[0] == before.vectors[0]).all()


async def test_a_stale_story_is_forgotten_and_an_ended_archive_says_so(start, clock):
    await (discovery := await start(line())).round()
    assert (len(stories_of(discovery)), discovery.supply.down()) == (1, None)
    clock.moment += timedelta(hours=97)
    await discovery.round()
    assert stories_of(discovery) == []
    assert discovery.stories.report_of("https://gazette.example/0") is None
    assert discovery.supply.down() == "The archive has ended."


async def test_a_story_stays_open_when_an_older_one_closes(start, clock):
    lines = line("Orbis raises ticket prices"), line(hours=90), line(publisher="Post", hours=98)
    discovery = await start(*lines)
    for hours in (0, 90, 7, 1):
        clock.moment += timedelta(hours=hours)
        await discovery.round()
    assert [[r.publisher for r in story.reports] for story in stories_of(discovery)] == [
        ["Gazette", "Post"]
    ]


@pytest.mark.parametrize(("days", "taken"), [(29, 1), (32, 2)])
async def test_a_page_that_comes_back_is_new_only_after_a_month(start, clock, days, taken):
    discovery = await start(line(), line(hours=24 * days, url="https://gazette.example/0"))
    await discovery.round()
    clock.moment += timedelta(days=days)
    await discovery.round()
    assert discovery.stories.mark == taken


async def test_a_long_summary_becomes_an_article(start, room):
    long = ("The tide turned at noon. " * 60).strip()
    await (discovery := await start(line(summary=long))).round()
    [report] = stories_of(discovery)[0].reports
    assert len(report.summary) <= 1000
    assert report.summary.endswith("at noon.")
    assert (await room.clippings.article(report.url)).text == long


async def test_a_pages_later_line_is_how_it_now_stands_and_the_first_is_kept(start, room, clock):
    url = "https://gazette.example/ferry"
    lines = line(url=url, text="Ninety aboard."), line(url=url, hours=2, text="Nineteen aboard.")
    discovery, seen = await start(*lines), []
    for _ in lines:
        await discovery.round()
        seen.append(await discovery.supply.look_again(url))
        clock.moment += timedelta(hours=2)
    assert seen == ["Ninety aboard.", "Nineteen aboard."]
    assert (await room.clippings.article(url)).text == "Ninety aboard."


async def test_a_shared_link_gains_its_votes_and_summary_even_across_a_restart(start, clock):
    url = "https://gazette.example/ferry"
    lines = (
        line("Ferry aground", "gazette.example", url=url, points=3),
        line(url=f"{url}?ncid=rss", hours=1, summary="Ninety were aboard."),
        line("Ferry aground", "gazette.example", url=url, hours=2, points=240),
    )
    discovery = await start(*lines)
    for _ in lines:
        await discovery.round()
        clock.moment += timedelta(hours=1)
    for [story] in (stories_of(discovery), stories_of(await start(*lines))):
        [report] = story.reports
        assert (report.url, report.title, report.points, story.outlets) == (url, FERRY, 240, 1)
        assert (report.summary, report.published) == ("Ninety were aboard.", NINE)
