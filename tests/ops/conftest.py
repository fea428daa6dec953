from tests.gateway.conftest import client, dead_redis, projector, replica  # noqa: F401
