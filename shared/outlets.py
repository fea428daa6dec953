"""When two names are one publisher."""

import re

from shared.links import site_of

OUTLETS_READ = 3
"""Of a story's, whose pages are read as evidence."""
_DOMAIN = re.compile(r"[\w-]+(?:\.[\w-]+)+")
_ALIASES = {
    "associatedpress": "ap",
    "financialtimes": "ft",
    "newyorktimes": "nytimes",
    "southchinamorningpost": "scmp",
    "wallstreetjournal": "wsj",
}


def outlet_key(publisher: str) -> str:
    """Equal for "BBC", "BBC News" and "bbc.co.uk"."""
    name = publisher.casefold()
    if _DOMAIN.fullmatch(name):
        name = site_of(f"//{name.removesuffix('.go.com')}").split(".")[0]
    letters = re.sub(r"\W", "", name)
    key = letters.removeprefix("the").removesuffix("news") or letters
    return _ALIASES.get(key, key)


def outlet_name(publisher: str) -> str:
    """As it stands in the middle of a sentence."""
    name = re.sub(r'["“”]|^www\.| [|–-] .*| \(\.\w+\)', "", publisher)
    if name.startswith("The ") or not name.endswith((" Times", " Post", " Journal", " Press")):
        return name
    return f"the {name}"
