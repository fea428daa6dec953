"""A dispatch as a message in which nothing from the web can act as markup or a mention."""

import re
from typing import NamedTuple
from urllib.parse import quote

from shared.charter import Persona
from shared.events.writer import Published

TITLE_LENGTH = 110
"""A text message puts the title first and ends at 160 characters, and the id must fit."""
SOURCES = 3
# Chat services read markup even in what they are sent as plain text, each with escapes of its own
# or none. A look-alike character is inert in all of them.
_LOOK_ALIKE = dict(zip("<>@*`~|[]\\_&#", "‹›＠∗ˋ∼∣［］＼＿＆＃", strict=True))
_ACTIVE = re.compile(r"[<>@*`~|\[\]\\]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<!\w)#(?!\d)")
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Message(NamedTuple):
    title: str
    body: str


def message_for(persona: Persona, post: Published) -> Message:
    """The id comes first, so that a service that cuts a message short still carries it."""
    title = inert(post.title)
    if len(title) > TITLE_LENGTH:
        title = title[: TITLE_LENGTH - 1].rstrip("_ ") + "…"
    links = (quote(url, safe=":/?=&#%+,") for url in post.sources[:SOURCES])
    slug = f"{post.id} · {inert(persona.name)}"
    return Message(title, "\n\n".join((slug, inert(post.text), "\n".join(links))))


def inert(text: str) -> str:
    line = " ".join(_UNSEEN.sub(" ", text).split())
    return _ACTIVE.sub(lambda found: _LOOK_ALIKE[found[0]], line)
