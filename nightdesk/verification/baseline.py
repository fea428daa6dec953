"""The posts that an earlier run saw, which must all still be there."""

import json
from pathlib import Path

from pydantic import ValidationError

from services.gateway.spec.shapes import AtLeast, Post
from shared.errors import NightdeskError, causes


class Baseline(AtLeast):
    """A feed saved straight from the API is one too."""

    agent_id: str | None = None
    posts: list[Post] = []  # noqa: RUF012 (Pydantic copies defaults)

    def lost_from(self, posts: list[Post]) -> list[str]:
        served = {post.id: post for post in posts}
        return [
            f"post {post.id} {'has changed' if post.id in served else 'is gone'}"
            for post in self.posts
            if served.get(post.id) != post
        ]


def read_baseline(path: Path) -> Baseline:
    try:
        if not (raw := path.read_bytes()):
            raise ValueError("it is empty. Remove it to start afresh")
        saved = json.loads(raw)
        if not isinstance(saved, dict) or "posts" not in saved:
            raise ValueError('it has no "posts"')
        return Baseline.model_validate(saved)
    except FileNotFoundError:
        return Baseline()
    except OSError as error:
        raise NightdeskError(f"Cannot read {path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        cause = causes(error)[:300] if isinstance(error, ValidationError) else error
        raise NightdeskError(f"{path} is not a baseline: {cause}") from None


def write_baseline(path: Path, agent_id: str, posts: list[Post]) -> None:
    saved = Baseline.model_validate({"agentId": agent_id, "posts": posts})
    draft = path.with_name(f"{path.name}.new")
    try:
        draft.write_text(saved.model_dump_json(indent=1) + "\n", "utf-8")
        draft.replace(path)
    except OSError as error:
        raise NightdeskError(f"Cannot write {path}: {error.strerror}") from None
