"""What a model is shown and asked for. The schema gives a draft its shape; code does the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.resources import files
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, create_model

from services.writer.callbacks import earlier_record
from services.writer.commission import Commission
from services.writer.playbooks import kind_of, playbook
from services.writer.stances import STANCE_RULES, Stated, stance_pieces
from services.writer.stock_phrases import used
from shared.events.writer import Passage
from shared.models.asking import Ask, Piece
from shared.text.evidence import story_lines

PASSAGE_WORDS = 260
CONTEXT_TOKENS = 1450
REPLY_TOKENS = 600
VIEW_CHARACTERS = 280
RULES = files(__package__).joinpath("draft.txt").read_text(encoding="utf-8")
REPAIR_RULES = files(__package__).joinpath("repair.txt").read_text(encoding="utf-8")


def _sentences(fewest: int, most: int) -> Any:
    """Asked of the model but not of its reply: a miscount is for the proofreader to find."""
    return Field(json_schema_extra={"minItems": fewest, "maxItems": most})


def _view(*spellings: str) -> Any:
    """Unbounded, a small model runs on until its reply is cut off and all of it is lost."""
    alias = AliasChoices(*spellings) if spellings else None
    return Field(validation_alias=alias, json_schema_extra={"maxLength": VIEW_CHARACTERS})


class Copy(BaseModel):
    """A follow-up adds `since`, and a story on which the agent has argued adds `stance`."""

    judgement: str = _view("judgement", "judgment")
    facts: list[str] = _sentences(4, 5)
    meaning: str = _view()
    watch: str = _view()


class Mended(BaseModel):
    sentences: list[str]


def passages_for(job: Commission) -> list[Passage]:
    """The top of every report before the depths of any, within the prompt's room."""
    reports = job.new_reports
    lines = story_lines(reports, job.selection.url, job.articles) if reports else []
    kept, room = {}, PASSAGE_WORDS
    for line in sorted(lines, key=lambda line: line.position):
        if not line.is_headline and line.text not in kept and line.length <= room:
            kept[line.text], room = line, room - line.length
    return [
        Passage(url=line.report.url, publisher=line.report.publisher, text=line.passage)
        for line in lines
        if kept.get(line.text) is line
    ]


def draft_ask(job: Commission, passages: Sequence[Passage]) -> Ask[Copy]:
    urls = dict.fromkeys(passage.url for passage in passages)
    reports = (
        Piece(f"report {n}", "\n".join(p.text for p in passages if p.url == url), required=True)
        for n, url in enumerate(urls, 1)
    )
    task = [playbook(kind_of(job))]
    more: dict[str, Any] = {}
    if job.selection.follows:
        more["since"] = (str, ...)
        task.append('In "since", say in a sentence what this wire reported before and what is new.')
    if stances := tuple(stance_pieces(job)):
        more["stance"] = (Stated, ...)
        task.append(STANCE_RULES)
    return Ask(
        agent=job.agent,
        purpose="draft",
        rules=RULES,
        pieces=(_charter(job), *_background(job), *stances, *reports),
        task=" ".join((*task, "Write the dispatch.")),
        shape=create_model("Copy", __base__=Copy, **more),
        context_tokens=CONTEXT_TOKENS,
        reply_tokens=REPLY_TOKENS,
        story=job.selection.story,
        urgency=job.urgency,
        waiting_since=job.selected_at,
    )


def repair_ask(first: Ask[Any], items: Sequence[str], job: Commission) -> Ask[Mended]:
    """Only what is to be mended: shown its whole draft, a small model writes it out again."""
    count = _sentences(len(items), len(items))
    listed = (Piece(f"item {n}", item, required=True) for n, item in enumerate(items, 1))
    return replace(
        first,
        rules=REPAIR_RULES,
        pieces=(_charter(job), *_not_again(job), *listed),
        task=f"Write {len(items)} in all, one sentence for each item.",
        shape=create_model("Mended", __base__=Mended, sentences=(list[str], count)),
    )


def _charter(job: Commission) -> Piece:
    who = f"{job.persona.name}, covering {job.persona.domain}."
    voice = f" Voice: {job.charter.voice} Language: {job.charter.language}." if job.charter else ""
    return Piece("charter", who + voice, required=True)


def _background(job: Commission) -> Iterator[Piece]:
    if job.charter:
        yield Piece("positions", " ".join(job.charter.positions), use=3)
    if earlier := job.earlier(job.selection.follows):
        record = " ".join(earlier_record(job, earlier).split()[:70])
        yield Piece("earlier dispatch", record, required=True)
    yield from _not_again(job)


def _not_again(job: Commission) -> Iterator[Piece]:
    for kind, phrases in used(job)._asdict().items():
        if phrases:
            yield Piece(f"{kind} not to use again", "\n".join(phrases), required=True)
