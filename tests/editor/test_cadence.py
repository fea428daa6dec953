from datetime import timedelta

from shared.cadence import jitter, next_breaking_slot, next_slot
from tests.editor.given import MIDNIGHT, file, hour, new_agent

JITTER = jitter("a", MIDNIGHT.date())


def test_the_first_post_waits_ten_seconds_and_no_more():
    assert next_slot(new_agent(hour(5)), hour(5)) == hour(5) + timedelta(seconds=10)


def test_slots_are_spread_over_the_day():
    agent = file(new_agent(), hour(1), "a")
    assert next_slot(agent, hour(2)) == hour(8) + JITTER
    assert next_slot(file(agent, hour(9), "b"), hour(10)) == hour(16) + JITTER


def test_a_late_post_still_leaves_two_hours_before_the_next():
    assert next_slot(file(new_agent(), hour(15), "a"), hour(15)) == hour(17) + JITTER


def test_three_posts_close_the_day_except_to_breaking_news():
    agent = new_agent()
    for at in (1, 9, 17):
        file(agent, hour(at), str(at))
    assert hour(24) <= next_slot(agent, hour(20)) <= hour(24.17)
    assert next_breaking_slot(agent, hour(18)) == hour(18.5)


def test_breaking_news_takes_no_regular_slot_and_stops_at_five():
    agent = file(file(new_agent(), hour(1), "a"), hour(3), "b", breaking=True)
    assert next_slot(agent, hour(4)) == hour(8) + JITTER
    for at in (9, 11, 17):
        file(agent, hour(at), str(at), breaking=at == 11)
    assert next_breaking_slot(agent, hour(21)) == hour(24)


def test_jitter_is_under_ten_minutes_and_differs_between_agents():
    jitters = {jitter(str(agent), MIDNIGHT.date()) for agent in range(50)}
    assert len(jitters) > 40
    assert max(jitters) <= timedelta(minutes=10)
