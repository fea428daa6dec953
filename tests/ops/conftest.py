from tests.gateway.conftest import client, dead_redis, replica  # noqa: F401
