"""Says whose reporting a sentence is, in words that vary."""

import re
from collections.abc import Sequence

from shared.digest import Line
from shared.prose import COMMON, words

_AFTER = ("{}, {outlet} reports.", "{}, according to {outlet}.", "{}, {outlet} writes.")
_BEFORE = ("{outlet} reports that {}", "According to {outlet}, {}", "{outlet} writes that {}")
_AGAIN = ("{}, the same report says.", "{}, the outlet adds.", "{}, the report adds.")
_PAPER = ("{}, the paper says.", "{}, according to the abstract.")
_PAPER_TITLE = (
    "“{}” is a new paper on {outlet}.",
    "Researchers have posted a paper, “{}”, on {outlet}.",
    "New on {outlet}: “{}”.",
)
_HEADLINE = ("“{}”, {outlet} reports.", "“{}”, runs the headline at {outlet}.")
_OWN_SOURCE = re.compile(
    r"\b(?:said|says?|confirmed|claimed|reads|according to|reports|reported|told"
    r"|announced \w+day)\b"
)
_NO_STOP_TO_DROP = re.compile(r"""(?:["”’'。।]|\b[A-Z]\.|\b(?:Inc|Corp|Co|Ltd|Jr)\.)$""")


def attributed(line: Line, before: Sequence[Line], turn: int, evidence: str) -> str:
    """`turn` moves the wording on from one sentence, and one dispatch, to the next."""
    run = sum(other.report == line.report for other in before)
    paper = line.report.kind == "paper"
    # "…, police said, CNA reports" stutters.
    must_open = _NO_STOP_TO_DROP.search(line.text) or _OWN_SOURCE.search(line.text[-70:])
    inner = _mid_sentence(line.text, evidence)
    if line.is_headline:
        return _worded(_PAPER_TITLE if paper else _HEADLINE, line.text, line, turn)
    if run and (run > 1 or must_open or line.text != line.passage):
        # The reader is still inside the report that was just named.
        return line.text
    if run:
        return _worded(_PAPER if paper else _AGAIN, line.text[:-1], line, turn)
    if inner and (must_open or (before and turn % 2)):
        return _worded(_BEFORE, inner, line, turn)
    if must_open:
        return _worded(("{outlet} reports: {}",), line.text, line, turn)
    return _worded(_AFTER, line.text[:-1], line, turn)


def _worded(forms: Sequence[str], text: str, line: Line, turn: int) -> str:
    fresh = [form for form in forms if "ccording to" not in form or "ccording to" not in text]
    form = (fresh or forms)[turn % len(fresh or forms)]
    name = outlet_name(line.report.publisher)
    opens = form.startswith("{outlet}") and name.startswith("the ")
    return form.format(text, outlet=f"T{name[1:]}" if opens else name)


def outlet_name(publisher: str) -> str:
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
    # After "that", a singular noun wants the article that a standfirst leaves out.
    plural = first.endswith("s") or second.endswith("s")
    if plural and second.islower() and f" {bare.lower()} " in evidence:
        return lowered
    return None
