"""How things stand just now, such as each source's health. It is not history, so not in the log."""

from typing import TypeVar

from nats.js.errors import KeyNotFoundError
from nats.js.kv import KeyValue
from pydantic import BaseModel, ValidationError

N = TypeVar("N", bound=BaseModel)


class Noticeboard:
    def __init__(self, bucket: KeyValue) -> None:
        self._bucket = bucket

    async def post(self, name: str, notice: BaseModel) -> None:
        await self._bucket.put(name, notice.model_dump_json().encode())

    async def read(self, name: str, kind: type[N]) -> N | None:
        try:
            return kind.model_validate_json((await self._bucket.get(name)).value or b"")
        except (KeyNotFoundError, ValidationError):
            return None
