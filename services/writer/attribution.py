"""Says whose reporting a sentence is, in words that vary."""

import re

from shared.digest import Line
from shared.prose import COMMON, words

_AFTER = ("{}, {outlet} reports.", "{}, according to {outlet}.", "{}, {outlet} writes.")
_BEFORE = ("{outlet} reports that {}", "According to {outlet}, {}", "{outlet} writes that {}")
_AGAIN_AFTER = ("{}, the same report says.", "{}, the outlet adds.", "{}, by the same account.")
_AGAIN_BEFORE = ("{outlet} adds that {}", "The same report says that {}")
_PAPER = ("{}, the paper says.", "{}, according to the abstract.")
_PAPER_TITLE = (
    "“{}” is a new paper on {outlet}.",
    "Researchers have posted a paper, “{}”, on {outlet}.",
    "New on {outlet}: “{}”.",
)
_HEADLINE = ("“{}”, {outlet} reports.", "“{}”, runs the headline at {outlet}.")
_OWN_SOURCE = re.compile(
    r"\b(?:said|says?|confirmed|reads|according to|reports|reported|told|announced \w+day)\b"
)
_NO_STOP_TO_DROP = re.compile(r"""(?:["”’'。।]|\b[A-Z]\.|\b(?:Inc|Corp|Co|Ltd|Jr)\.)$""")


def attributed(line: Line, before: Line | None, turn: int, evidence: str) -> str:
    """`turn` moves the wording on from one sentence, and one dispatch, to the next."""
    forms: tuple[str, ...]
    again = before is not None and before.report == line.report
    paper = line.report.kind == "paper"
    if line.is_headline:
        forms, text = (_PAPER_TITLE if paper else _HEADLINE), line.text
    elif again and paper and (line.text != line.passage or turn % 2):
        return line.text
    else:
        inner = _mid_sentence(line.text, evidence)
        # "…, police said, CNA reports" stutters.
        must_open = _NO_STOP_TO_DROP.search(line.text) or _OWN_SOURCE.search(line.text[-70:])
        if inner and (must_open or (before and not again and turn % 2)):
            forms, text = (_AGAIN_BEFORE if again else _BEFORE), inner
        elif must_open:
            forms, text = ("{outlet} adds: {}" if again else "{outlet} reports: {}",), line.text
        else:
            forms, text = (
                (_PAPER if paper and again else _AGAIN_AFTER if again else _AFTER),
                line.text[:-1],
            )
    fresh = [form for form in forms if "ccording to" not in form or "ccording to" not in text]
    form = (fresh or forms)[turn % len(fresh or forms)]
    name = _outlet(line.report.publisher)
    opens = form.startswith("{outlet}") and name.startswith("the ")
    return form.format(text, outlet=f"T{name[1:]}" if opens else name)


def _outlet(publisher: str) -> str:
    name = re.sub('["“”]', "", publisher)
    if name.startswith("The ") or not name.endswith((" Times", " Post", " Journal", " Press")):
        return name
    return f"the {name}"


def _mid_sentence(sentence: str, evidence: str) -> str | None:
    """As it reads after `that`, or None if nothing shows whether its first word is a name."""
    first, second, *_ = (*words(sentence), "", "")
    bare = re.sub(r"['’]s$", "", first)
    if not sentence.startswith(first):
        return None
    lowered = sentence[0].lower() + sentence[1:]
    if first.lower() in COMMON and first.istitle() and first not in ("May", "New", "Will"):
        return lowered
    if not bare[1:].islower() or re.search(rf"[a-z,] {re.escape(bare)}\b", evidence):
        return sentence
    if second.islower() and f" {bare.lower()} " in evidence:
        return lowered
    return None
