"""Finds the answer in what a model wrote."""

import json
import re
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from shared.errors import causes
from shared.models.asking import T

# Some templates open the reasoning themselves, so that only its end is in the reply.
_REASONING = re.compile(
    r"\A(?:(?!\s*[{`]).*?(?:</(?:think|thinking|thought)>|<\|channel\|>final|assistantfinal)"
    r"|\s*<(?:think|thinking|thought)>.*)",
    re.DOTALL | re.IGNORECASE,
)
_OBJECT = re.compile(r'\{\s*"')
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|`)(?=[^\s*])([^*`\n]{1,300})(?<=\S)\1(?![\w*])")
_HYPHENS = str.maketrans("\u2010\u2011", "--")


class Unusable(Exception):
    """The model replied, but not with what was asked for."""


def read_reply(text: str, shape: type[T]) -> T:
    """Reasoning, a Markdown fence and chatter are dropped. JSON that was cut off is not mended."""
    answer = _REASONING.sub("", text).strip()
    if not answer:
        raise Unusable("The reply was empty.")
    if not (start := _OBJECT.search(answer)):
        raise Unusable("The reply held no JSON object.")
    with suppress(ValueError, RecursionError):
        # Not strict: models put real line breaks between a draft's paragraphs.
        decoder = json.JSONDecoder(strict=False, object_hook=_plain_fields)
        found, _ = decoder.raw_decode(answer, start.start())
        try:
            return shape.model_validate_json(json.dumps(found))
        except ValidationError as error:
            raise Unusable(f"The reply had the wrong shape: {causes(error)}") from None
    raise Unusable("The reply's JSON was malformed or cut off.")


def _plain_fields(fields: dict[str, Any]) -> dict[str, Any]:
    return {name.lower(): _plain(value) for name, value in fields.items()}


def _plain(value: Any) -> Any:
    """Without Markdown's emphasis, or hyphens that only look like a keyboard's."""
    if isinstance(value, list):
        return [*map(_plain, value)]
    if not isinstance(value, str):
        return value
    return _EMPHASIS.sub(r"\2", value).translate(_HYPHENS)
