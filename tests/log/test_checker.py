"""The fault run's checker must be able to fail."""

from datetime import timedelta

import pytest

from benchmarks.faults.checker import Filing, Reader, in_the_filings
from shared.events.writer import Published
from tests.editor.given import MIDNIGHT


def post(name, text="Words."):
    return {"id": name, "createdAt": "", "text": text, "rationale": "", "sources": []}


def filing(story, hours, breaking=False):
    blank = dict.fromkeys(("beat", "title", "text", "rationale", "author"), "")
    sources = (f"https://ledger.example/{story}",)
    filed = Published(id=story, story=story, sources=sources, sentences=(), passages=(), **blank)
    return Filing(MIDNIGHT + timedelta(hours=hours), filed, breaking)


@pytest.mark.parametrize(
    ("status", "posts", "violation"),
    [
        (200, [post("c"), post("b"), post("a")], None),
        (503, [], None),
        (404, [], "the feed answered 404"),
        (200, [post("a")], "the feed shrank from 2 to 1"),
        (200, [post("b"), post("a", "Other words.")], "a post was changed, lost or moved"),
        (200, [post("b"), post("b"), post("a")], "a post is in the feed twice"),
    ],
)
def test_a_reader_notices_every_way_that_a_feed_can_go_wrong(status, posts, violation):
    reader = Reader()
    assert not list(reader.saw(200, [post("b"), post("a")]))
    assert next(reader.saw(status, posts), None) == violation


@pytest.mark.parametrize(
    ("filed", "violation"),
    [
        ([filing("a", 0), filing("b", 1.5, breaking=True), filing("c", 8)], None),
        ([filing("a", 0), filing("a", 8)], "filed twice: a"),
        ([filing("a", 0), filing("b", 1.5)], "posts only 1:30:00 apart"),
        ([filing(str(n), 3 * n) for n in range(4)], "4 posts on 2026-03-02"),
        ([filing(str(n), 2 * n, breaking=True) for n in range(6)], "6 posts on 2026-03-02"),
    ],
)
def test_repeats_and_broken_cadence_are_found(filed, violation):
    assert next(in_the_filings(filed), None) == violation
