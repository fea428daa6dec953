"""A link, a site's name or an e-mail address must be one that the source gives."""

import re
from collections.abc import Iterator

_LINK = re.compile(
    r"(?<![\w.@+-])(?:(?:[a-z]{2,8}://|www\.)[^\s<>]"
    r"|(?:[\w.+-]{1,64}@)?(?:[a-z\d-]{1,63}\.){1,5}"
    r"(?:(?-i:com|org|net|gov|edu|info|io|ai|co|dev|app|ly|me|tv|uk|eu|de|fr|ru|cn|xyz|news|example)"
    r"\b|[a-z]{2,12}(?=/\w)(?<!\.js)))"
    r"""[^\s<>“”"’')\]]*""",
    re.IGNORECASE,
)


def links(claim: str, source: str) -> Iterator[str]:
    if not (claimed := _LINK.findall(claim)):
        return
    given = {_address(link) for link in _LINK.findall(source)}
    sites = {re.split("[/?]", address)[0] for address in given}
    for link in claimed:
        if _address(link) not in given | sites:
            yield f"The link {link.rstrip('.,;:!?')} is not in the source."


def without_links(claim: str) -> str:
    return _LINK.sub("link", claim)


def _address(link: str) -> str:
    site, slash, path = re.sub(r"(?i)^(?:https?://)?(?:www\.)?", "", link).partition("/")
    return (site.lower() + slash + path).rstrip("./,;:!?")
