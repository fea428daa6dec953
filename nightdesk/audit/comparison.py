"""What a desk decided, beside what it would have decided."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from shared.events.editor import Selected, Verdict


class Comparison(NamedTuple):
    ran: Verdict | None
    would_run: Verdict | None
    changes: list[tuple[Verdict, Verdict]]

    @classmethod
    def of(cls, then: Sequence[Verdict], now: Sequence[Verdict]) -> Self:
        """A score that moves and leaves the verdict as it was is no change."""
        after = {verdict.story: verdict for verdict in now}
        pairs = ((was, after[was.story]) for was in then if was.story in after)
        changes = [(was, would) for was, would in pairs if type(was) is not type(would)]
        return cls(_winner(then), _winner(now), changes)

    @property
    def another_winner(self) -> bool:
        return (self.ran and self.ran.story) != (self.would_run and self.would_run.story)

    def lines(self) -> Iterator[str]:
        for was, would in self.changes:
            yield f"“{was.title}”: {_state(was)}; now {_state(would)}. {would.reason}"


def _winner(verdicts: Sequence[Verdict]) -> Verdict | None:
    return next((verdict for verdict in verdicts if isinstance(verdict, Selected)), None)


def _state(verdict: Verdict) -> str:
    return f"{type(verdict).__name__.lower()} at {verdict.score}"
