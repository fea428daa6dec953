"""Finds the answer in what a model wrote."""

import json
import re
from contextlib import suppress

from pydantic import ValidationError

from shared.errors import causes
from shared.models.asking import T

# Some templates open the reasoning themselves, so that only its end is in the reply.
_REASONING = re.compile(
    r"\A(?:(?!\s*[{`]).*?</think(?:ing)?>|\s*<think(?:ing)?>.*)", re.DOTALL | re.IGNORECASE
)
_OBJECT = re.compile(r'\{\s*"')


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
        found, _ = json.JSONDecoder(strict=False).raw_decode(answer, start.start())
        try:
            return shape.model_validate_json(json.dumps(found))
        except ValidationError as error:
            raise Unusable(f"The reply had the wrong shape: {causes(error)}") from None
    raise Unusable("The reply's JSON was malformed or cut off.")
