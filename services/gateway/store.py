"""The read models in Redis, kept under a generation so that a rebuild can replace them at once."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import msgspec
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from shared.entry import digest
from shared.errors import NightdeskError
from shared.log import Log, Record
from shared.settings import Settings

PREFIX = "nightdesk:4:"
"""Raise the number when a read model changes shape, and the projector builds them afresh."""
LIVE = f"{PREFIX}live"
CHECKPOINT = "checkpoint"
TIMEOUT_SECONDS = 2

Command = Sequence[str]
"""A Redis command whose key, the second word, is given without its generation."""

_RUN = """
local function run(generation, commands)
  local replies = {}
  for i, command in ipairs(cjson.decode(commands)) do
    command[2] = generation .. command[2]
    replies[i] = redis.call(unpack(command))
  end
  return replies
end
"""
_READ = f"{_RUN} return run(redis.call('GET', KEYS[1]) or KEYS[1], ARGV[1])"
_WRITE = f"""{_RUN}
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
run(ARGV[3], ARGV[4])
redis.call('SET', KEYS[1], ARGV[2])
return 1
"""
_PROMOTE = """
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] or redis.call('EXISTS', KEYS[2]) == 0 then
  return 0
end
redis.call('SET', KEYS[1], ARGV[2])
return 1
"""


class Mark(NamedTuple):
    """A place in the log. Its digest tells this log from another of the same length."""

    position: int = 0
    digest: str = ""

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(record.position, digest(record.raw))

    @classmethod
    def parse(cls, stored: bytes | str | None) -> Self:
        text = stored.decode() if isinstance(stored, bytes) else stored or "0 "
        position, _, hashed = text.partition(" ")
        return cls(int(position), hashed)

    def __str__(self) -> str:
        return f"{self.position} {self.digest}"

    async def is_in(self, log: Log, subject: str) -> bool:
        if not self.position:
            return True
        record = await log.next(subject, self.position - 1)
        return record is not None and Mark.of(record) == self


class Store:
    def __init__(self, settings: Settings) -> None:
        if not settings.redis_url:
            raise NightdeskError("NIGHTDESK_REDIS_URL is not set.")
        try:
            pool = BlockingConnectionPool.from_url(
                settings.redis_url,
                max_connections=16,
                timeout=TIMEOUT_SECONDS,
                socket_timeout=TIMEOUT_SECONDS,
                socket_connect_timeout=TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 1),
            )
            # An unknown option would otherwise show only at the first command.
            pool.make_connection()  # type: ignore[no-untyped-call]
        except (ValueError, TypeError) as error:
            raise NightdeskError(f"Bad setting. NIGHTDESK_REDIS_URL: {error}") from None
        self._redis = Redis.from_pool(pool)
        self._read, self._write, self._promote = map(
            self._redis.register_script, (_READ, _WRITE, _PROMOTE)
        )

    async def aclose(self) -> None:
        await self._redis.aclose()

    async def read(self, *commands: Command) -> list[Any]:
        """From the live generation, all at one instant."""
        return list(await self._read([LIVE], [msgspec.json.encode(commands)]))

    async def live(self) -> str:
        """The generation that readers see; empty in an empty Redis."""
        stored = await self._redis.get(LIVE)
        return stored.decode() if isinstance(stored, bytes) else ""

    async def checkpoint(self, generation: str) -> Mark | None:
        stored = await self._redis.get(generation + CHECKPOINT)
        return None if stored is None else Mark.parse(stored)

    async def write(self, generation: str, commands: list[Command], old: Mark, new: Mark) -> bool:
        """All or nothing. False if the checkpoint is no longer `old`."""
        given = [str(old), str(new), generation, msgspec.json.encode(commands)]
        return bool(await self._write([generation + CHECKPOINT], given))  # type: ignore[arg-type]

    async def begin(self) -> str:
        """An empty generation that no reader sees yet."""
        generation = f"{PREFIX}{secrets.token_hex(4)}:"
        await self._redis.set(generation + CHECKPOINT, str(Mark()))
        return generation

    async def promote(self, generation: str, instead_of: str) -> bool:
        """Makes it live unless another got there first, and drops whichever is left over."""
        won = bool(await self._promote([LIVE, generation + CHECKPOINT], [instead_of, generation]))
        # A command whose reply was lost is sent again, and then the winner hears that it lost.
        won = won or await self.live() == generation
        if loser := instead_of if won else generation:
            await self._drop(loser)
        return won

    async def _drop(self, generation: str) -> None:
        # The checkpoint goes first, which stops any projector that is still writing there.
        await self._redis.unlink(generation + CHECKPOINT)
        async for key in self._redis.scan_iter(f"{generation}*", 1000):
            await self._redis.unlink(key)
