"""What is found when a dispatch's sources are read again."""

from typing import Literal

from shared.events.base import BaseEvent


class SourcesReread(BaseEvent):
    type: Literal["SourcesReread"] = "SourcesReread"
    post: str
    unread: tuple[str, ...] = ()
    """Pages that could not be had, which is no reason to correct."""
    standing: tuple[int, ...] = ()
    """Positions of the dispatch's passages that were on their pages."""


class SourceChanged(BaseEvent):
    type: Literal["SourceChanged"] = "SourceChanged"
    post: str
    url: str
    passage: int
    """The position of the dispatch's passage that no longer holds."""
    change: Literal["revised", "reversed", "withdrawn", "retracted"]
    text: str
    """What the page has in its place: the new sentence, or the notice."""
    particulars: tuple[tuple[str, str], ...] = ()
    """Each figure, date or name that was revised, as it was and as it is."""


class CorrectionRefused(BaseEvent):
    """Even the barest wording failed the fact check."""

    type: Literal["CorrectionRefused"] = "CorrectionRefused"
    post: str
    findings: tuple[str, ...]


CorrectionsEvent = SourcesReread | SourceChanged | CorrectionRefused
