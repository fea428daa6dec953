"""What memory keeps of a filed dispatch. A charter is not a publication, so it leaves nothing."""

import re
from datetime import datetime, timedelta
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from shared.entry import Entry
from shared.events.stances import StanceEvent, StanceReaffirmed, StanceReversed
from shared.events.writer import Published, Sentence
from shared.recall import Kind
from shared.text.planted import gives_orders
from shared.text.prose import COMMON

FACT_LASTS = timedelta(days=365)
FORECAST_LASTS = timedelta(days=30)
ONE_OUTLET, CORROBORATED = 0.7, 0.9
SAID_ONCE, SAID_AGAIN = 0.6, 0.8
_FORECAST = re.compile(r"\b(?:is|are) (?:set|expected|scheduled|poised|due) to\b")
_NAME = re.compile(r"\b[a-z]?[A-Z][\w-]+(?: [A-Z][\w-]+)*")


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    kind: Kind
    scope: str
    """The agent whose memory it is."""
    post: str
    story: str
    title: str = ""
    text: str
    cues: str = ""
    """More words by which it can be found."""
    entities: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    by: tuple[str, ...] = ()
    """Those whom it is attributed to."""
    confidence: float = 1
    sensitivity: Literal["public", "quarantined"] = "public"
    at: datetime
    """When it entered the log."""
    valid_from: datetime
    valid_until: datetime | None = None
    stance: str | None = None
    revises: str | None = None
    """The stance that it reverses, or the dispatch that it follows up or corrects."""
    corrects: bool = False
    supersedes: tuple[str, ...] = ()

    @property
    def searched(self) -> str:
        return f"{', '.join(self.by)}: {self.text} {self.cues}".removeprefix(": ").strip()


def records_of(entry: Entry) -> list[Record]:
    found: list[Record] = []
    for post in (event for event in entry.events if isinstance(event, Published)):
        episode = _episode(post, entry)
        found.append(episode)
        found += [
            _fact(episode, number, sentence, post)
            for number, sentence in enumerate(post.sentences)
            if sentence.kind == "fact"
        ]
        found += [_stance(episode, e) for e in entry.events if isinstance(e, StanceEvent)]
    return [
        replace(record, sensitivity="quarantined")
        if gives_orders(f"{record.title}\n{record.text}")
        else record
        for record in found
    ]


def entities(text: str) -> tuple[str, ...]:
    runs = (run.split() for run in _NAME.findall(text))
    names = (" ".join(word for word in run if word.casefold() not in COMMON) for run in runs)
    return tuple(dict.fromkeys(filter(None, names)))


def _subjects(text: str, post: Published) -> tuple[str, ...]:
    """An outlet is where a story came from, and not what it is about."""
    outlets = {name for passage in post.passages for name in entities(passage.publisher)}
    return tuple(name for name in entities(text) if name not in outlets)


def _episode(post: Published, entry: Entry) -> Record:
    """It shows only the headline, since the copy may hold a figure or a view since withdrawn."""
    copy = " ".join(s.text for s in post.sentences if s.kind != "callback")
    return Record(
        id=post.id,
        kind="episode",
        scope=entry.agent or "",
        post=post.id,
        story=post.story,
        title=post.title,
        text=post.title,
        cues=copy,
        entities=_subjects(copy, post),
        sources=post.sources,
        at=entry.at,
        valid_from=entry.at,
        revises=post.refers_to,
        corrects=post.kind == "correction",
    )


def _fact(episode: Record, number: int, sentence: Sentence, post: Published) -> Record:
    passages = [post.passages[n] for n in sentence.passages]
    outlets = tuple(dict.fromkeys(passage.publisher for passage in passages))
    return replace(
        episode,
        id=f"{post.id}/{number}",
        kind="fact",
        text=sentence.text,
        cues="",
        entities=_subjects(sentence.text, post),
        sources=tuple(dict.fromkeys(passage.url for passage in passages)),
        by=outlets,
        confidence=CORROBORATED if len(outlets) > 1 else ONE_OUTLET,
        valid_until=episode.at
        + (FORECAST_LASTS if _FORECAST.search(sentence.text) else FACT_LASTS),
    )


def _stance(episode: Record, event: StanceEvent) -> Record:
    return replace(
        episode,
        id=f"{event.post}/stance",
        kind="stance",
        text=event.text,
        cues=episode.title,
        entities=entities(event.text),
        confidence=SAID_AGAIN if isinstance(event, StanceReaffirmed) else SAID_ONCE,
        stance=event.stance if isinstance(event, StanceReaffirmed) else event.post,
        revises=event.stance if isinstance(event, StanceReversed) else None,
        corrects=False,
    )
