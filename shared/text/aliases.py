"""Other ways to write one name: a country and its adjective, or an abbreviation in full."""

from functools import cache
from importlib.resources import files


def other_forms(name: str) -> frozenset[str]:
    """`name` is in lower case, without stops. A plural has the forms of its singular."""
    return _families().get(name) or _families().get(name.removesuffix("s"), frozenset())


@cache
def _families() -> dict[str, frozenset[str]]:
    listed = files(__package__).joinpath("aliases.txt").read_text(encoding="utf-8")
    families = [family.strip().split(", ") for family in listed.replace("\n", ";").split(";")]
    return {
        name: frozenset(form + plural for form in family for plural in ("", "s"))
        for family in families
        for name in family
        if name
    }
