"""The desks that a persona can borrow from. Each YAML file here is one kind of correspondent."""

from functools import cache
from importlib.resources import files
from typing import Annotated

import yaml
from pydantic import BeforeValidator

from shared.charter import Forgone, Standards
from shared.frozen import Frozen

Terms = Annotated[tuple[str, ...], BeforeValidator(lambda text: text.split(", "))]


class Profile(Frozen):
    """A kind of correspondent."""

    voice: str
    standards: Standards
    without: tuple[Forgone, ...] = ()


class CatalogueDesk(Frozen):
    profile: Profile
    names: tuple[str, ...]
    loose_names: tuple[str, ...] = ()
    """These mean something else beside another word: food security, office space."""
    beats: tuple[str, ...]
    positions: tuple[str, ...]
    queries: tuple[str, ...]
    terms: Terms
    also: Terms = ()
    feeds: tuple[str, ...] = ()


@cache
def catalogue() -> tuple[CatalogueDesk, ...]:
    paths = sorted((p for p in files(__name__).iterdir() if p.name.endswith(".yaml")), key=str)
    kinds = (yaml.safe_load(path.read_bytes()) for path in paths)
    return tuple(
        CatalogueDesk(profile=Profile(**kind), **desk) for kind in kinds for desk in kind["desks"]
    )
