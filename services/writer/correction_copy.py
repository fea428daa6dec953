"""The words of a correction. They are the house's, since no model should explain an error away."""

import re
from collections.abc import Iterator

from shared.events.corrections import SourceChanged
from shared.events.writer import Sentence
from shared.state.corrections import Watch
from shared.text.digest import MOST_FROM_ONE_OUTLET
from shared.text.sifting import inner_quotes, is_reporting

MOST_CHANGES_TOLD = 4
MOST_TITLE_WORDS = 25


def record(watch: Watch) -> str:
    """All that the log says of the original."""
    return f"filed a dispatch on {_day(watch)}: {watch.post.title}. {watch.post.text}"


def copy(watch: Watch, *, in_full: bool) -> Iterator[Sentence]:
    """Unless `in_full`, it leaves out the page's new sentences."""
    post, room = watch.post, MOST_FROM_ONE_OUTLET
    title = inner_quotes(" ".join(post.title.split()[:MOST_TITLE_WORDS]))
    opening = (
        f"Correction: the dispatch “{title}”, filed here on {_day(watch)}, cannot stand as written."
    )
    yield Sentence(text=opening, kind="callback", recalls=post.id)
    told = set()
    for place, change in enumerate(watch.owed[:MOST_CHANGES_TOLD]):
        publisher = post.passages[change.passage].publisher
        if (what := _what_changed(change, publisher)) in told:
            continue
        told.add(what)
        yield Sentence(text=what, kind="callback", passages=(place,), recalls=post.id)
        length = len(change.text.split())
        plain = is_reporting(change.text) and not re.search('["“”]', change.text)
        if in_full and plain and length <= room and change.change in ("revised", "reversed"):
            room -= length
            yield Sentence(text=f"It now reads: {change.text}", kind="fact", passages=(place,))
    closing = "The original stays on the wire unaltered, and should be read with this note."
    yield Sentence(text=closing, kind="callback", recalls=post.id)


def rationale(watch: Watch) -> str:
    publishers = dict.fromkeys(watch.post.passages[c.passage].publisher for c in watch.owed)
    found = "been taken back" if watch.withdrawn else "changed on a point that the dispatch used"
    return (
        f"The sources of the dispatch of {_day(watch)} were read again, and the piece from "
        f"{' and '.join(publishers)} had {found}. A correction is filed as soon as it is known, "
        "outside the cadence, so it stood alone and displaced no story."
    )


def _what_changed(change: SourceChanged, publisher: str) -> str:
    if change.change == "reversed":
        return f"The report from {publisher} now says the opposite on a point that was cited."
    if change.change == "revised":
        pairs = ", and ".join(f"{now} where it had {was}" for was, now in change.particulars[:3])
        return f"The report from {publisher} has been changed, and now has {pairs}."
    return (
        f"The piece that it cited from {publisher} has been {change.change}, "
        "so nothing that rested on it should be relied on."
    )


def _day(watch: Watch) -> str:
    return f"{watch.filed_at.day} {watch.filed_at:%B}"
