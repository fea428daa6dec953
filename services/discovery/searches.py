"""The searches that wait for one engine. It is asked one at a time, at its own pace."""

from collections import deque

from services.discovery.polls import Poll

MOST_WAITING = 200
"""Of each kind. A search that finds no room is wanted again in a later cycle."""


class SearchQueue:
    def __init__(self) -> None:
        self.served = False
        """Whether a task is working through it."""
        self._first: deque[Poll] = deque()
        self._routine: deque[Poll] = deque()
        self._turns = deque((self._first, self._routine))

    def put(self, poll: Poll, newborn: bool) -> None:
        line = self._first if newborn else self._routine
        if len(line) < MOST_WAITING:
            poll.busy = True
            line.append(poll)

    def take(self) -> Poll | None:
        """New agents and old take turns, so that neither waits behind a crowd of the other."""
        for _ in range(2):
            self._turns.rotate()
            if self._turns[0]:
                return self._turns[0].popleft()
        return None
