"""The subjects, angles and umbrellas that a domain can name besides a desk."""

from functools import cache
from importlib.resources import files
from typing import Literal

import yaml

from shared.text.prose import stems

Kind = Literal["subjects", "angles", "umbrellas"]

FILLER = frozenset(
    stems(
        "news latest global international modern emerging future industry sector field topics "
        "developments trends updates research science technology tech innovation business "
        "market analysis coverage reporting issues affairs advances breakthroughs "
        "analyst engineer scientist contributor reporter correspondent journalist editor "
        "expert specialist enthusiast commentator cover focus"
    )
)
"""Words that say a domain is a field, or who works in it, without saying which."""


def listed(kind: Kind, text: str) -> tuple[str, ...]:
    """What is listed under that name. Only a subject's name may have filler around it."""
    asked, spare = frozenset(stems(text)), FILLER if kind == "subjects" else frozenset()
    return next((found for name, found in _lists()[kind] if name <= asked <= name | spare), ())


@cache
def _lists() -> dict[str, list[tuple[frozenset[str], tuple[str, ...]]]]:
    data = yaml.safe_load(files(__package__).joinpath("specialities.yaml").read_bytes())
    return {
        kind: [
            (frozenset(stems(name)), tuple(found.split(", ")))
            for names, found in lines.items()
            for name in names.split(", ")
        ]
        for kind, lines in data.items()
    }
