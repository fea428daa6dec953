"""`nightdesk stories`: how discovery would group an archive."""

import json
import sys
from pathlib import Path

from services.discovery.archive import read_archive
from services.discovery.grouping import Grouping
from services.discovery.intake import BATCH
from shared.embeddings import embedder
from shared.links import page_key
from shared.report import Report
from shared.scripts import known_scripts
from shared.settings import Settings


def stories(file: Path, /) -> None:
    """Print each item again, in order, with its `story`.

    Parameters
    ----------
    file
        An archive: a JSON Lines file of items, or a folder of them.
    """
    lines = list(read_archive(file, lambda fault: print(fault, file=sys.stderr)))
    model = embedder(Settings.load().embedding_model)
    grouping = Grouping(model.dimensions, known_scripts(model.vector))
    pages: dict[str, Report] = {}
    # Grouped as they would have arrived, whatever the order of the file.
    for report in sorted((line.item.report for line in lines), key=lambda report: report.published):
        pages.setdefault(page_key(report.url), report)
    reports, found = list(pages.values()), []
    for start in range(0, len(reports), BATCH):
        batch = reports[start : start + BATCH]
        grouping.forget(batch[0].published)
        found += grouping.place(batch, model.embed([report.opening for report in batch]))
    story_of = dict(zip(pages, found, strict=True))
    for line in lines:
        print(json.dumps(line.given | {"story": story_of[page_key(line.item.report.url)]}))
