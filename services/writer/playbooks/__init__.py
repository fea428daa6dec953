"""Seven ways to write a story. A prompt carries one, so the other six cost no tokens."""

from importlib.resources import files

import yaml

from services.writer.commission import Commission
from shared.text.gist import terms

_HERE = files(__package__)
_SIGNS: dict[str, frozenset[str]] = {
    kind: terms(signs)
    for kind, signs in yaml.safe_load(_HERE.joinpath("signs.yaml").read_text("utf-8")).items()
}
HEADLINE_WEIGHT = 3


def kind_of(job: Commission, plainly: bool = False) -> str:
    """A story that shows too few signs of any other kind is a developing event.

    `plainly` wants two different signs, one in the headline: a prisoner too can be released.
    """
    if job.selection.follows:
        return "follow_up"
    lead = job.report(job.selection.url)
    if lead.kind == "paper":
        return "research"
    title, top = terms(lead.title), terms((job.articles.get(lead.url) or lead.summary)[:400])
    shown = {
        kind: HEADLINE_WEIGHT * len(signs & title) + len(signs & top)
        for kind, signs in _SIGNS.items()
    }
    best = max(shown, key=shown.__getitem__)
    plain = _SIGNS[best] & title and len(_SIGNS[best] & (title | top)) > 1
    return best if (plain if plainly else shown[best] > 1) else "developing_event"


def playbook(kind: str) -> str:
    return _HERE.joinpath(f"{kind}.txt").read_text("utf-8").strip()
