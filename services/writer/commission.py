"""What a draft is made from, and what it is."""

import re
from dataclasses import dataclass, field
from datetime import datetime

from services.writer.stand import Stand
from shared.charter import Charter, Persona
from shared.events.editor import Selected
from shared.events.models import Urgency
from shared.events.writer import Passage, Sentence
from shared.links import page_key
from shared.recall import Memory
from shared.report import Report
from shared.state.desk import Candidate
from shared.state.stances import Stances
from shared.state.wire import Dispatch, Filed


@dataclass(frozen=True, kw_only=True)
class Commission:
    """Everything that a dispatch may rest on. It is a copy, so it holds still during a draft."""

    agent: str
    persona: Persona
    charter: Charter | None
    selection: Selected
    candidate: Candidate
    selected_at: datetime
    now: datetime
    spiked: tuple[Candidate, ...] = ()
    """The stories found and spiked since the last dispatch."""
    filed: tuple[Filed, ...] = ()
    recent: tuple[Dispatch, ...] = ()
    articles: dict[str, str] = field(default_factory=dict)
    """The text of each page that has been read, by URL."""
    memories: tuple[Memory, ...] = ()
    beliefs: tuple[str, ...] = ()
    """The charter's positions that memory finds to be on this story's subject."""
    stances: Stances = field(default_factory=Stances)
    refusals: int = 0
    """Drafts refused since the last dispatch."""
    model_checks: bool = False
    """A model will judge what each sentence means, so its wording may be freer."""

    @property
    def new_reports(self) -> list[Report]:
        """Those that the agent has not cited; of a follow-up, those that say what has changed."""
        cited = {page for filed in self.filed for page in filed.pages}
        wanted = self.selection.development
        return [
            report
            for report in self.candidate.reports
            if page_key(report.url) not in cited and (not wanted or report.url in wanted)
        ]

    @property
    def already_told(self) -> str:
        """The text of the dispatch that this follows up."""
        return next((d.post.text for d in self.recent if d.post.id == self.selection.follows), "")

    @property
    def urgency(self) -> Urgency:
        return "breaking" if self.selection.breaking else "routine" if self.filed else "first"

    @property
    def in_english(self) -> bool:
        """Whether the house's own wording can stand in a model's copy."""
        return not self.charter or bool(re.match(r"(?i)en\b|.*english", self.charter.language))

    def earlier(self, post: str | None) -> Filed | None:
        return next((filed for filed in self.filed if filed.id == post), None)

    def report(self, url: str) -> Report:
        return next(report for report in self.candidate.reports if report.url == url)


@dataclass(frozen=True, kw_only=True)
class Draft:
    sentences: tuple[Sentence, ...]
    passages: tuple[Passage, ...]
    """Only those that are cited, the main source's first."""
    author: str
    repaired: tuple[str, ...] = ()
    stand: Stand | None = None

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def sources(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(passage.url for passage in self.passages))


@dataclass(frozen=True)
class Refusal:
    reason: str
    findings: tuple[str, ...] = ()
