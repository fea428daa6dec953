from redis import Redis


async def test_the_servers_answer_with_room_for_a_large_decision(room):
    assert await room.log.head() == 0
    assert room.nats.max_payload == 8 * 2**20
    with Redis.from_url(room.settings.redis_url) as redis:
        assert redis.dbsize() == 0
