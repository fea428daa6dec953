"""How often a reread page is taken to have changed, when it has and when it has not.

    python -m benchmarks.rereading DATA

A redesign is another extraction of the same real page. A rewording is an edit that people marked
as keeping the sense. A change is one figure moved by a digit.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from random import Random

from benchmarks.planted import rows
from benchmarks.plants import Plot, near_miss
from services.discovery.pages import page_text
from services.discovery.rereading_notices import with_banner, withdrawal
from services.discovery.rereading_revisions import revision
from shared.text.prose import sentences
from shared.text.sifting import is_reporting

Reading = tuple[str, str, str, str]
"""Its kind, the cited passage, and the page as it was and as it is."""


def of_articles(folder: Path) -> Iterator[Reading]:
    dice = Random(0)
    for article in rows(folder / "gold.jsonl"):
        first, body = article["text"], (folder / Path(article["file"]).name).read_bytes()
        page = with_banner(page_text(body), body)
        for passage in filter(is_reporting, sentences(first)):
            yield "redesign", passage, first, page
            yield "sentence_cut", passage, first, page.replace(passage, "")
            if passage in page and (changed := near_miss(Plot(passage, "", "", "", dice))):
                yield "changed_figure", passage, first, page.replace(passage, changed)


def of_rewordings(file: Path) -> Iterator[Reading]:
    wordings: dict[str, list[str]] = {}
    for row in rows(file):
        if row["supported"]:
            wordings.setdefault(row["article"], []).append(row["claim"])
    for alike in wordings.values():
        for first, page in permutations(alike[:8], 2):
            yield from (("rewording", passage, first, page) for passage in sentences(first))


def main(data: Path) -> None:
    tried: Counter[str] = Counter()
    flagged: Counter[str] = Counter()
    reworded = of_rewordings(data / "faithfulness" / "summedits_news.jsonl")
    for kind, passage, first, page in (*of_articles(data / "articles"), *reworded):
        tried[kind] += 1
        flagged[kind] += bool(withdrawal(page) or revision(passage, passage, first, page))
    print(json.dumps({kind: f"{flagged[kind]}/{count}" for kind, count in tried.items()}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
