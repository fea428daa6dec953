"""The contract's replies."""

from datetime import datetime
from itertools import pairwise
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel


def _real_time(text: str) -> str:
    datetime.fromisoformat(text)
    return text


Text = Annotated[str, Field(pattern=r"\S")]
Stamp = Annotated[
    str, Field(pattern=r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$"), AfterValidator(_real_time)
]
Link = Annotated[str, Field(pattern=r"^(?i:https?)://[^/\s]")]


class AtLeast(BaseModel):
    model_config = ConfigDict(strict=True, alias_generator=to_camel, serialize_by_alias=True)


class Exactly(AtLeast):
    model_config = ConfigDict(extra="forbid")


class Error(Exactly):
    error: str
    message: Text


class Created(Exactly):
    agent_id: UUID


class Post(Exactly):
    id: Text
    created_at: Stamp
    text: Text
    rationale: Text
    sources: list[Link] = Field(min_length=1)


class Feed(Exactly):
    posts: list[Post]

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if any(newer.created_at < older.created_at for newer, older in pairwise(self.posts)):
            raise ValueError("the posts are not newest first")
        if len({post.id for post in self.posts}) < len(self.posts):
            raise ValueError("two posts have one id")
        return self


class Stats(AtLeast):
    published: int
    spiked: int
    ticks: int
    last_post_at: str | None
    last_tick_at: str | None


class Dossier(AtLeast):
    agent: dict[str, Any]
    dispatches: list[Any]
    spikes: list[Any] = Field(max_length=60)
    runs: list[Any] = Field(max_length=40)
    stats: Stats


class Deleted(AtLeast):
    deleted: Literal[True]
    agent_id: UUID
    posts: int
    rejections: int
    runs: int


class Triggers(AtLeast):
    clock: str | None
    http: str | None
    manual: str | None
    actions: str | None


class Health(AtLeast):
    ok: bool
    db: Literal["up", "down"]
    last_tick_at: str | None
    last_tick_outcome: str | None
    last_run_by_trigger: Triggers
    agents: int
    posts: int
    checked_at: str
