"""`nightdesk stories`: how discovery would group an archive."""

import json
import sys
from pathlib import Path

from services.discovery.archive import read_archive
from services.discovery.grouping import Grouping
from shared.embeddings import embedder
from shared.links import page_key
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
    grouping = Grouping(model.dimensions)
    story_of: dict[str, str] = {}
    # Grouped as they would have arrived, whatever the order of the file.
    reports = sorted((line.item.report for line in lines), key=lambda report: report.published)
    for report, vector in zip(reports, model.embed([r.opening for r in reports]), strict=True):
        if (page := page_key(report.url)) not in story_of:
            grouping.forget(report.published)
            story_of[page] = grouping.place(report, vector)
    for line in lines:
        print(json.dumps(line.given | {"story": story_of[page_key(line.item.report.url)]}))
