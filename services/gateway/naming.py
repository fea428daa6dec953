"""Which agent or dispatch a person means. Every command and tool goes by this one rule."""

import unicodedata
from collections.abc import Mapping, Sequence

from shared.errors import NightdeskError

SHORTEST_PREFIX = 4
MOST_OFFERED = 10


class Unknown(NightdeskError):
    pass


def pick(wanted: str | None, known: Mapping[str, Sequence[str]], kind: str = "agent") -> str:
    """By an id, the start of one, or one of the names known for it; or the only one there is."""
    key = None if wanted is None else plain(wanted)
    if key and key in known:
        return key
    matches = [
        one
        for one, names in known.items()
        if key is None
        or key in map(plain, names)
        or (len(key) >= SHORTEST_PREFIX and one.startswith(key))
    ]
    if len(matches) == 1:
        return matches[0]
    if not matches:
        meant = f" is {wanted[:80]!r}" if wanted is not None else " exists"
        short = key is not None and any(one.startswith(key) for one in known)
        hint = f" Give {SHORTEST_PREFIX} or more characters of its id." if short else ""
        raise Unknown(f"No {kind}{meant}.{hint}")
    choices = (" ".join((one, *map(repr, known[one]))) for one in matches[:MOST_OFFERED])
    raise Unknown(f"That could be any of {len(matches)}. Name one {kind}: {'; '.join(choices)}.")


def plain(typed: str) -> str:
    """Whatever its case, its spacing, or the way that a keyboard composes its accents."""
    return " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
