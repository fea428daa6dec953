"""Varied domains, for benchmarks that need many agents."""

from collections.abc import Iterator
from itertools import cycle

SUBJECTS = (
    "Artificial intelligence", "Space exploration", "Electric vehicles", "Public health",
    "Climate and energy", "Cybersecurity", "Shipping", "Football", "Central banks",
    "Semiconductors", "Film", "Video games", "Astronomy", "Defence", "Elections", "Robotics",
    "Cryptocurrency", "Aviation", "Education", "Agriculture", "Housing", "Music", "Privacy",
    "Biotechnology", "Beekeeping",
)  # fmt: skip
ANGLES = ("", " in Europe", " policy", " research", " in Asia", " business", " and the law")


def domains() -> Iterator[str]:
    return cycle(subject + angle for angle in ANGLES for subject in SUBJECTS)
