"""A real model drafts from real articles, through the writer's own path.

    python -m benchmarks.drafts ARTICLES BASE_URL --replies FOLDER

ARTICLES holds `gold.jsonl` (`file`, `url`, `text`) and the pages. Raw replies are kept in FOLDER
and used again, so a second run checks the same drafts under today's rules with no new call.
Entailment is checked only with NIGHTDESK_ENTAILMENT=local.
"""

import argparse
import asyncio
import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import cast
from urllib.parse import urlsplit

import trafilatura

from services.editor.house_charter import house_charter
from services.writer.brief import TOO_SHORT
from services.writer.check.entailment import Entailment
from services.writer.commission import Commission, Draft, Refusal
from services.writer.correspondent import Correspondent
from shared.charter import Persona
from shared.events.editor import HOUSE, Selected
from shared.events.models import ModelsEnabled
from shared.models.asking import Answer, Ask, NoAnswer, T
from shared.models.clients import send
from shared.models.prompt import compile_prompt
from shared.models.providers import Model, Provider
from shared.models.replies import Unusable, read_reply
from shared.models.router import Models
from shared.models.routes import Route
from shared.report import Report
from shared.state.desk import Candidate

NOW = datetime.now(UTC)
PERSONA = Persona(name="Nightdesk", domain="World news")


class Recorded:
    """Stands where the router does, with one model and no budget."""

    def __init__(self, base_url: str, stem: Path) -> None:
        model = Model(name="local", options={"temperature": 0.3, "seed": 1})
        provider = Provider(base_url=base_url, timeout_seconds=1800, models={"local": model})
        grant = ModelsEnabled(provider="local", tiers=model.tiers, daily_tokens=1, by="-", why="-")
        self._route = Route(grant, provider, model)
        self._stem = stem

    async def evaluate(self, *_: object) -> NoAnswer:
        return NoAnswer("not_enabled", "This model only drafts.", NOW)

    async def ask(self, ask: Ask[T]) -> Answer[T] | NoAnswer:
        if not (prompt := compile_prompt(ask, self._route.model, {}, "json_schema")):
            return NoAnswer("unavailable", "The prompt does not fit.", NOW)
        # A repair answers particular findings, so it is reused only for the same ones.
        asked = hashlib.sha256(prompt.user.encode()).hexdigest()[:8]
        name = f"repair-{asked}" if ask.shape.__name__ == "Mended" else "draft"
        kept = self._stem.with_suffix(f".{name}.json")
        if not kept.exists():
            reply = await send(self._route, prompt)
            if reply.outcome != "ok":
                return NoAnswer("unavailable", reply.text, NOW)
            kept.write_text(json.dumps({"prompt": prompt.user, "reply": reply.text}), "utf-8")
        try:
            return Answer(read_reply(json.loads(kept.read_bytes())["reply"], ask.shape), "local")
        except Unusable as fault:
            return NoAnswer("unusable", str(fault), NOW)


def commissions(articles: Path) -> Iterator[Commission]:
    for line in (articles / "gold.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        page = trafilatura.extract_metadata((articles / row["file"]).read_text("utf-8"))
        title, url, story = page.title or "", row["url"], Path(row["file"]).stem
        publisher = page.sitename or urlsplit(url).netloc
        report = Report(url=url, publisher=publisher, title=title, published=NOW)
        times = {"found_at": NOW, "changed_at": NOW, "stale_at": report.stale_at}
        yield Commission(
            agent="benchmark",
            persona=PERSONA,
            charter=house_charter(PERSONA),
            selection=Selected(
                story=story, title=title, url=url, outlets=1, score=70, reason="", judge=HOUSE
            ),
            candidate=Candidate(story=story, beat="", fit=1, outlets=1, reports=[report], **times),
            selected_at=NOW,
            now=NOW,
            articles={url: row["text"]},
        )


def _fate(outcome: Draft | Refusal | NoAnswer) -> str:
    if isinstance(outcome, Draft):
        by_model = "published_after_repair" if outcome.repaired else "published"
        by_the_house = "house_brief_instead" if outcome.text.endswith(TOO_SHORT) else "too_thin"
        return by_the_house if outcome.author == HOUSE else by_model
    if isinstance(outcome, Refusal):
        return "refused" if outcome.findings else "too_thin"
    return "no_usable_reply"


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path)
    parser.add_argument("base_url")
    parser.add_argument("--replies", type=Path, required=True)
    parser.add_argument("--count", type=int, default=10, help="articles to put to the model")
    given = parser.parse_args()
    given.replies.mkdir(parents=True, exist_ok=True)
    fates: Counter[str] = Counter()
    for job in commissions(given.articles):
        if fates.total() - fates["too_thin"] == given.count:
            break
        model = cast(Models, Recorded(given.base_url, given.replies / job.selection.story))
        outcome = await Correspondent(model, Entailment(model)).draft(job)
        fates[_fate(outcome)] += 1
        shown = (outcome.text, *outcome.repaired) if isinstance(outcome, Draft) else (outcome,)
        print(f"\n{job.selection.story} {_fate(outcome)}", *shown, sep="\n  ", flush=True)
    print(json.dumps(fates))


if __name__ == "__main__":
    asyncio.run(main())
