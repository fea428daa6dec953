"""An event in words: a sentence, then any details."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

Fields = dict[str, Any]
FIELD_LENGTH = 300

_SENTENCES = {
    "CharterWritten": "The charter in force was written by {author}.",
    "CharterAmended": "The charter in force was amended by {by}.",
    "CandidateFound": "First seen, on the beat “{beat}”, with fit {fit:.2f}. Outlets: {outlets}.",
    "CandidateCorroborated": "More reports came in. Outlets: {outlets}.",
    "DeskAdjourned": "The desk was adjourned. {reason}",
    "Spiked": "Spiked by {judge}, at {score}. {reason}",
    "Held": "Held by {judge}, at {score}. {reason}",
    "Selected": "Selected by {judge}, at {score}. {reason}",
    "ModelCalled": "{model} was asked to {purpose}: {outcome}, {tokens} tokens, {latency_ms} ms.",
    "DraftStarted": "The writer began a draft.",
    "DraftDeferred": "The draft was put off. {reason}",
    "DraftRefused": "The draft was refused. {reason}",
    "Published": "Filed by {author} as {id} ({kind}): {title}",
    "StanceTaken": "It took a stance: {text}",
    "StanceReaffirmed": "{post} reaffirmed the stance of {stance}: {text}",
    "StanceReversed": "{post} reversed the stance of {stance}: {text}",
    "SourcesReread": "Its sources were read again.",
    "SourceChanged": "A source was {change}, and now says: “{text}” {url}",
    "CorrectionRefused": "A correction was refused.",
    "Delivered": "Delivered to {destination}.",
    "DeliveryFailed": "Delivery to {destination} failed. {reason}",
    "DeliveryAbandoned": "Delivery to {destination} was abandoned. {reason}",
}


def tell(event: Fields) -> list[str]:
    """An event of an unknown type, or of a shape that has changed, is told field by field."""
    kind = str(event.get("type"))
    with suppress(AttributeError, LookupError, TypeError, ValueError):
        if kind == "DeskOpened":
            others = len(event["stories"]) - 1
            company = f"with {others} other{'s' * (others > 1)}" if others else "alone"
            return [f"It went before the {event['judge']} editor, {company}."]
        return [_SENTENCES[kind].format_map(event), *_DETAILS.get(kind, _findings)(event)]
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", kind).capitalize()
    return [f"{words}.", *_fields(event)]


def _fields(event: Fields) -> Iterator[str]:
    for name, value in event.items():
        if name not in ("type", "v", "story") and value not in (None, "", [], {}):
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            yield f"{name}: {text[:FIELD_LENGTH]}{'…' * (len(text) > FIELD_LENGTH)}"


def _findings(event: Fields) -> Iterator[str]:
    yield from (f"The fact check found: {finding}" for finding in event.get("findings", ()))
    if detail := event.get("detail"):
        yield str(detail)


def _reports(event: Fields) -> Iterator[str]:
    return ("{publisher}: “{title}” {url}".format_map(report) for report in event["reports"])


def _rivals(event: Fields) -> Iterator[str]:
    if event.get("breaking"):
        yield "It took an extra slot, as breaking news."
    if event.get("follows"):
        yield f"It moves on the story of {event['follows']}."
    for rival in event.get("rivals", ()):
        yield "It beat “{title}”, {verdict} at {score}. {reason}".format_map(rival)


def _copy(event: Fields) -> Iterator[str]:
    yield from (f"The fact check sent back the first draft: {f}" for f in event.get("repaired", ()))
    for sentence in event["sentences"]:
        yield f"{sentence['kind'].capitalize()}: {sentence['text']}"
        for number in sentence.get("passages", ()):
            yield "— rests on {publisher}: “{text}” {url}".format_map(event["passages"][number])
        if earlier := sentence.get("recalls"):
            yield f"— recalls {earlier}"
    yield f"Rationale: {event['rationale']}"


_DETAILS: dict[str, Callable[[Fields], Iterator[str]]] = {
    "CandidateFound": _reports,
    "CandidateCorroborated": _reports,
    "Selected": _rivals,
    "SourcesReread": lambda event: (f"Could not be had: {url}" for url in event["unread"]),
    "Published": _copy,
}
