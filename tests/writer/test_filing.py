import asyncio
from datetime import timedelta

import pytest

from services.editor.house_charter import house_charter
from services.writer.brief import house_brief
from services.writer.filing import HOUSE_LEASE, claim, lease_for, settle
from services.writer.service import PAGES_ARRIVE_WITHIN, Writer
from shared.clippings import Article
from shared.events.discovery import CandidateFound
from shared.events.lifecycle import AgentPaused
from shared.events.models import ModelsEnabled
from shared.models.router import Models
from shared.newsroom import connect
from shared.quiet import why_quiet


@pytest.fixture
async def assign(room, clock, commission, reports):
    agent = await room.create_agent(commission(reports).persona, "test")
    clock.moment += timedelta(minutes=1)

    async def select(given, **selection):
        found = CandidateFound(story="canal", beat="canals", fit=1, outlets=2, reports=given)
        await room.agent(agent).append("test", found, commission(given, selection).selection)
        return room.agent(agent)

    return select


def elsewhere(reports):
    return [report.model_copy(update={"url": f"{report.url}/2"}) for report in reports]


async def test_two_writers_file_a_story_once(room, settings, clock, assign, reports):
    journal = await assign(reports)
    async with connect(settings, clock) as other:
        await asyncio.gather(*(Writer(r).step(journal.state.id) for r in (room, other, room)))
    assert [filed.story for filed in (await journal.read()).wire.filed] == ["canal"]


async def test_a_dead_writers_story_is_taken_up_when_its_lease_ends(
    room, clock, assign, reports, commission
):
    journal, job = await assign(reports), commission(reports)
    dead = await journal.decide("test", lambda agent, now: claim(agent, now, HOUSE_LEASE))
    clock.moment = await Writer(room).step(journal.state.id)
    assert (clock.moment, journal.state.wire.filed) == (dead.at + HOUSE_LEASE, [])
    await journal.decide("test", lambda agent, now: claim(agent, now, HOUSE_LEASE))
    assert settle(journal.state, clock.moment, dead.seq, job, house_brief(job)) == []
    clock.moment += 2 * HOUSE_LEASE
    await Writer(room).step(journal.state.id)
    assert len(journal.state.wire.filed) == 1


async def test_a_lease_doubles_with_each_attempt_up_to_half_an_hour(clock, assign, reports):
    journal, minutes = await assign(reports), []
    for _ in range(8):
        entry = await journal.decide("test", lambda agent, now: claim(agent, now, HOUSE_LEASE))
        clock.moment = entry.events[0].until
        minutes.append((clock.moment - entry.at) / timedelta(minutes=1))
    assert minutes == [0.5, 1, 2, 4, 8, 16, 30, 30]


async def test_a_lease_outlasts_four_calls_to_the_slowest_model(room):
    for provider in ("groq", "llamacpp"):
        grant = ModelsEnabled(provider=provider, tiers=("quality",), daily_tokens=1, by="", why="")
        await room.operator.append("test", grant)
    assert lease_for(await Models(room).slowest("draft")) > 4 * timedelta(seconds=280)


async def test_an_agent_paused_during_a_draft_files_nothing(clock, assign, reports, commission):
    journal, job = await assign(reports), commission(reports)
    started = await journal.decide("test", lambda agent, now: claim(agent, now, HOUSE_LEASE))
    await journal.append("test", AgentPaused())
    assert settle(journal.state, clock.moment, started.seq, job, house_brief(job)) == []


@pytest.mark.parametrize(("breaking", "minutes"), [(True, 90), (False, 120)])
async def test_the_next_story_waits_for_its_slot(room, clock, assign, reports, breaking, minutes):
    journal, writer = await assign(reports), Writer(room)
    await writer.step(journal.state.id)
    await assign(elsewhere(reports), breaking=breaking)
    due = await writer.step(journal.state.id)
    assert timedelta(0) <= due - clock.moment - timedelta(minutes=minutes) <= timedelta(minutes=10)
    assert len(journal.state.wire.filed) == 1
    clock.moment = due
    await writer.step(journal.state.id)
    assert len({filed.id for filed in journal.state.wire.filed}) == 2


async def test_a_refusal_frees_the_slot_and_a_read_article_is_evidence(
    room, clock, assign, reports, report
):
    bare = report("Ledger", "")
    journal = await assign([bare])
    await Writer(room).step(journal.state.id)
    assert (journal.state.desk.assignment, journal.state.wire.filed) == (None, [])
    chartered = journal.state.model_copy(update={"charter": house_charter(journal.state.persona)})
    assert "draft was refused" in why_quiet(chartered, clock.moment)
    text = " ".join(report.summary for report in reports)
    await room.clippings.keep_article(
        Article(url=bare.url, read_at=clock.moment, status="read", text=text)
    )
    await assign([bare])
    await Writer(room).step(journal.state.id)
    assert "64 vessels" in journal.state.wire.recent[0].post.text
    assert journal.state.wire.refusals == 0


@pytest.mark.parametrize("answered", [True, False])
async def test_a_live_writer_waits_a_moment_for_pages_that_are_being_read(
    room, clock, assign, reports, answered
):
    await room.require_origin("live")
    journal = await assign(reports)
    assert await Writer(room).step(journal.state.id) > clock.moment
    assert not journal.state.wire.filed
    if answered:
        for report in reports:
            await room.clippings.keep_article(
                Article(url=report.url, read_at=clock.moment, status="unread")
            )
    else:
        clock.moment += PAGES_ARRIVE_WITHIN
    await Writer(room).step(journal.state.id)
    assert journal.state.wire.filed
