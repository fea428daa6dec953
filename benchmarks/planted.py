"""Plants 1,000 inventions in true sentences, and counts those that the rules catch.

    python -m benchmarks.planted DATA [SEED]

The sentences are those of real articles, and of summaries that people marked as supported. A
plant goes only into a sentence that passes without it, so every catch is the plant's own.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.plants import NAME, SHARES, Plot
from services.writer.check import findings
from shared.text.prose import sentences

SUMMARIES = ("ragtruth_summary", "summedits_news")
"""The sets whose text keeps its capitals."""


def rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def true_sentences(data: Path) -> list[tuple[str, str]]:
    texts = [(row["text"], row["text"]) for row in rows(data / "articles" / "gold.jsonl")]
    for name in SUMMARIES:
        labelled = rows(data / "faithfulness" / f"{name}.jsonl")
        texts += [(row["claim"], row["source"]) for row in labelled if row["supported"]]
    found = ((sentence, source) for text, source in texts for sentence in sentences(text))
    return sorted({pair for pair in found if pair[0].endswith(".") and len(pair[0].split()) > 7})


def names_in(sources: set[str]) -> list[str]:
    """Capitalised in mid-sentence, and more often so than not: `Apple`, but not `Office`."""
    text = "\n".join(sorted(sources))
    uses = Counter(re.findall(r"\w+", text))
    found = set(NAME.findall(text))
    return sorted(name for name in found if all(uses[w] > uses[w.lower()] for w in name.split()))


def main(data: Path, seed: int) -> None:
    dice, true = Random(seed), true_sentences(data)
    passing = [pair for pair in sorted(true, key=lambda pair: pair[1]) if not findings(*pair)]
    names = names_in({source for _, source in true})
    caught: Counter[str] = Counter()
    for plant, share in SHARES.items():
        planted = 0
        while planted < share:
            sentence, source = dice.choice(passing)
            plot = Plot(sentence, source, dice.choice(true)[0], dice.choice(names), dice)
            if claim := plant(plot):
                planted += 1
                if findings(claim, source):
                    caught[plant.__name__] += 1
                else:
                    print(f"missed {plant.__name__}: {claim}\n  was: {sentence}", file=sys.stderr)
    figures = {
        "caught": round(caught.total() / sum(SHARES.values()), 3),
        "by_kind": {plant.__name__: f"{caught[plant.__name__]}/{n}" for plant, n in SHARES.items()},
        "true_sentences": len(true),
        "true_sentences_refused": round(1 - len(passing) / len(true), 4),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 0)
