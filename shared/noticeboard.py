"""How things stand just now, such as each source's health. It is not history, so not in the log."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from nats.js.errors import KeyNotFoundError, KeyWrongLastSequenceError
from nats.js.kv import KeyValue
from pydantic import BaseModel, ValidationError

N = TypeVar("N", bound=BaseModel)


class Noticeboard:
    def __init__(self, bucket: KeyValue) -> None:
        self._bucket = bucket

    async def post(self, name: str, notice: BaseModel) -> None:
        await self._bucket.put(name, notice.model_dump_json().encode())

    async def read(self, name: str, kind: type[N]) -> N | None:
        return (await self._latest(name, kind))[0]

    async def amend(self, name: str, kind: type[N], change: Callable[[N], Awaitable[N]]) -> None:
        """For a notice that several write. If another gets in first, `change` runs again."""
        while True:
            notice, revision = await self._latest(name, kind)
            old = notice or kind()
            if (new := await change(old)) is old:
                return
            with suppress(KeyWrongLastSequenceError):
                await self._bucket.update(name, new.model_dump_json().encode(), revision)
                return

    async def _latest(self, name: str, kind: type[N]) -> tuple[N | None, int]:
        try:
            stored = await self._bucket.get(name)
        except KeyNotFoundError as error:
            return None, error.entry.revision if error.entry else 0
        try:
            return kind.model_validate_json(stored.value or b""), stored.revision or 0
        except ValidationError:
            return None, stored.revision or 0
