"""What embeddings blur: the names, numbers and directions that tell two events apart."""

import re
from collections.abc import Container
from dataclasses import dataclass
from typing import Self

from shared.text.prose import COMMON, stem, stems, words

_UP = "rise rose raise hike increase jump surge soar climb gain rally"
_DOWN = "fall fell cut lower drop decline slash plunge tumble slump sink slide"
_DIRECTION = dict.fromkeys(stems(_UP), 1) | dict.fromkeys(stems(_DOWN), -1)
_NUMBERED = re.compile(r"\b([A-Za-z]+)[ -](?:v|#)?(\d+(?:[.-]\d+)*)(?![\w%,]\w|[\w%]|\.\d)")
_YEAR = re.compile(r"(19|20)\d\d")


@dataclass(slots=True)
class Particulars:
    """Sets, held as tuples: every open story has four, and a set is several times the size."""

    names: tuple[str, ...] = ()
    deed: tuple[str, ...] = ()
    """The rest of the headline."""
    numbers: tuple[tuple[str, str], ...] = ()
    """Those that label a thing, as in "Python 3.13". A toll or a price may change in one story."""
    moves: tuple[tuple[str, int], ...] = ()
    """What is said to go up (1) or down (-1)."""

    @classmethod
    def of(cls, headline: str, ordinary: Container[str]) -> Self:
        """`ordinary` holds the stems that are usually written in lower case."""
        capitals = (word for word in words(headline) if word != word.lower())
        names = {stem(word) for word in capitals if word.casefold() not in COMMON}
        names = {name for name in names if name not in ordinary and name not in _DIRECTION}
        numbers = {
            (stem(label), number)
            for label, number in _NUMBERED.findall(headline)
            if (stem(label) in names or label.lower() == "version") and not _YEAR.fullmatch(number)
        }
        terms = stems(headline)
        moves = {
            (moved, _DIRECTION[term])
            for at, term in enumerate(terms)
            if term in _DIRECTION
            for moved in terms[max(at - 1, 0) : at + 3]
        }
        return cls(tuple(names), tuple(set(terms) - names), tuple(numbers), tuple(moves))

    def absorb(self, other: Self) -> None:
        self.names = tuple({*self.names, *other.names})
        self.deed = tuple({*self.deed, *other.deed})
        self.numbers = tuple({*self.numbers, *other.numbers})
        self.moves = tuple({*self.moves, *other.moves})

    def contradicts(self, other: Self) -> bool:
        labels = {label for label, _ in self.numbers} & {label for label, _ in other.numbers}
        agreed = {label for label, _ in set(self.numbers) & set(other.numbers)}
        opposed = any((moved, -way) in other.moves for moved, way in self.moves)
        return bool(labels - agreed) or (opposed and set(self.moves).isdisjoint(other.moves))
