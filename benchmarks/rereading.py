"""How often a reread page is taken to have changed, when it has and when it has not.

    python -m benchmarks.rereading DATA

A redesign is another extraction of the same real page. A rewording is an edit that people marked
as keeping the sense. A change is one figure moved by a digit.
"""

import json
import sys
from collections import Counter
from itertools import permutations
from pathlib import Path
from random import Random

from benchmarks.planted import rows
from benchmarks.plants import Plot, near_miss
from services.discovery.pages import page_text
from services.discovery.rereading_notices import with_banner, withdrawal
from services.discovery.rereading_revisions import revision
from shared.prose import sentences
from shared.sifting import is_reporting


def main(data: Path) -> None:
    tried: Counter[str] = Counter()
    flagged: Counter[str] = Counter()

    def reread(kind: str, passage: str, first: str, page: str) -> None:
        found = withdrawal(page) or revision(passage, passage, first, page)
        tried[kind] += 1
        flagged[kind] += bool(found)
        if bool(found) != (kind == "changed_figure"):
            print(f"{kind}: {passage}\n  {found}", file=sys.stderr)

    dice = Random(0)
    for article in rows(data / "articles" / "gold.jsonl"):
        first, body = article["text"], (data / "articles" / Path(article["file"]).name).read_bytes()
        page = with_banner(page_text(body), body)
        for passage in filter(is_reporting, sentences(first)):
            reread("redesign", passage, first, page)
            reread("sentence_cut", passage, first, page.replace(passage, ""))
            if passage in page and (changed := near_miss(Plot(passage, "", "", "", dice))):
                reread("changed_figure", passage, first, page.replace(passage, changed))
    wordings: dict[str, list[str]] = {}
    for row in rows(data / "faithfulness" / "summedits_news.jsonl"):
        if row["supported"]:
            wordings.setdefault(row["article"], []).append(row["claim"])
    for alike in wordings.values():
        for first, page in permutations(alike[:8], 2):
            for passage in sentences(first):
                reread("rewording", passage, first, page)
    print(json.dumps({kind: f"{flagged[kind]}/{count}" for kind, count in tried.items()}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
