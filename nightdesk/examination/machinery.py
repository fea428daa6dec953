"""The servers and the embedding model."""

import shutil
import time
from collections.abc import AsyncIterator

from redis.asyncio import Redis

from nightdesk.examination.findings import Finding
from services.gateway.store import Store
from shared.embeddings import embedder
from shared.errors import NightdeskError
from shared.log import STREAM
from shared.newsroom import Newsroom
from shared.runtime.faults import OUTAGES, cause_of
from shared.settings import Settings

PAYLOAD = 8 << 20
LEAST_FREE = 1 << 30


async def of_nats(room: Newsroom) -> AsyncIterator[Finding]:
    at, wanted = room.nats.connected_server_version, room.settings.stream_replicas
    small = "Its messages are too small. Set `max_payload: 8MB`."
    version = f"Version {at.major}.{at.minor}.{at.patch}."
    yield Finding.unless(small if room.nats.max_payload < PAYLOAD else None, "NATS", version)
    info = await room.nats.jetstream().stream_info(STREAM)
    config, fault = info.config, None
    limits = (config.max_age, config.max_msgs, config.max_bytes, config.max_msgs_per_subject)
    if any((limit or 0) > 0 for limit in limits):
        fault = "The stream has been given a limit, so it will lose its oldest entries."
    elif (config.num_replicas or 1) < wanted:
        fault = f"It has {config.num_replicas} of {wanted} copies. Raise the stream's replicas."
    elif away := [
        peer.name for peer in (info.cluster and info.cluster.replicas) or () if peer.offline
    ]:
        fault = f"Its copy is offline on {', '.join(map(str, away))}."
    size = f"{info.state.messages:,} entries, {info.state.bytes / 1e6:.1f} MB."
    yield Finding.unless(fault, "log", size)
    if room.settings.data and room.settings.data.is_dir():
        free = shutil.disk_usage(room.settings.data).free
        said = f"{free / 1e9:.1f} GB free for {room.settings.data}."
        yield Finding("ok" if free > LEAST_FREE else "warn", "disk", said)


async def of_redis(settings: Settings) -> Finding:
    if not settings.redis_url:
        return Finding("warn", "Redis", "NIGHTDESK_REDIS_URL is not set, so it was not asked.")
    try:
        await Store(settings).aclose()
        async with Redis.from_url(settings.redis_url, socket_timeout=2, retry=None) as redis:
            info = await redis.info()
    except (*OUTAGES, NightdeskError) as error:
        return Finding("FAIL", "Redis", cause_of(error))
    evicts = info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction"
    fault = "It may evict read models. Set `maxmemory-policy noeviction`." if evicts else None
    return Finding.unless(fault, "Redis", f"Version {info['redis_version']}.")


def of_embeddings(settings: Settings) -> Finding:
    try:
        model = embedder(settings.embedding_model)
        began = time.monotonic()
        model.vector("The harbour reopened on Monday.")
    except Exception as error:  # onnxruntime and tokenizers share no base class for a bad file
        said = str(error) if isinstance(error, NightdeskError) else cause_of(error)
        return Finding("FAIL", "embeddings", said)
    took = f"{(time.monotonic() - began) * 1000:.0f} ms"
    return Finding("ok", "embeddings", f"{model.model} embeds a headline in {took}.")
