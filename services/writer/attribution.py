"""Says whose reporting a sentence is: once for each report, in words that vary."""

import re
from collections.abc import Sequence

from shared.outlets import outlet_name
from shared.text.line import Line
from shared.text.prose import COMMON, in_english, words
from shared.text.sifting import inner_quotes

_AFTER = ("{}, {outlet} reports.", "{}, according to {outlet}.", "{}, {outlet} writes.")
_BEFORE = ("{outlet} adds that {}", "According to {outlet}, {}", "{outlet} reports that {}")
_PAPER = (
    "“{}” is a new paper on {outlet}.",
    "Researchers have posted a paper, “{}”, on {outlet}.",
    "New on {outlet}: “{}”.",
)
_QUOTED_LEAD = ("“{}”, {outlet} reports.", "{outlet} reports: “{}”.", "From {outlet}: “{}”.")
_QUOTED = ("{outlet} adds: “{}”.", "In the words of {outlet}, “{}”.", "“{}”, says {outlet}.")
_RUNNING_ON = ("It adds: “{}”.", "It goes on: “{}”.")
_SECONDED = (
    "{outlet} also {has} the story.",
    "The news is also carried by {outlet}.",
    "{outlet} {has} been covering it too.",
    "{outlet} {has} reported it as well.",
    "Further coverage comes from {outlet}.",
)
_OWN_SOURCE = re.compile(
    r"\b(?:said|says?|confirmed|claimed|reads|according to|reports|reported|told|warn(?:s|ed|ing)"
    r"|show(?:s|ed)?|(?:study|report|analysis) (?:\w+ )?(?:finds|found|suggests)"
    r"|announced \w+day)\b"
)
_NO_STOP_TO_DROP = re.compile(r"""(?:["”’'。।!?」]|\b[A-Z]\.|\b(?:Inc|Corp|Co|Ltd|Jr)\.)$""")


def attributed(line: Line, before: Sequence[Line], turn: int, evidence: str) -> str:
    """`turn` moves the wording on from one sentence, and one dispatch, to the next."""
    # The reader is still inside the report that was just named.
    running_on = bool(before) and before[-1].report == line.report
    outlet, text = line.report.publisher, curled(line.text)
    if line.is_headline and line.report.kind == "paper":
        return _worded(_PAPER, text, outlet, turn)
    if line.is_headline or line.is_standfirst:
        bare = inner_quotes(line.text if line.is_headline else line.text[:-1])
        forms = _RUNNING_ON if running_on else _QUOTED if before else _QUOTED_LEAD
        return _worded(forms, bare, outlet, turn)
    names_itself = re.search(rf"\b{re.escape(outlet)}\b(?! [A-Z])", text.replace(" the ", " The "))
    if running_on or names_itself:
        return text
    if not in_english(line.report.opening):
        return credited(text, outlet, turn, in_english=False)
    # A later outlet is named first, so that its sentence is not taken for the last one's.
    if (before or _must_open(text)) and (inner := _mid_sentence(text, evidence)):
        return _worded(_BEFORE[not before :], inner, outlet, turn)
    return credited(text, outlet, turn, in_english=True)


def credited(sentence: str, publisher: str, turn: int, in_english: bool) -> str:
    """With its outlet named, if it is not already. Brackets serve in any language."""
    if re.search(rf"\b{re.escape(publisher)}(?: reports| says| said| writes|[,.])", sentence):
        return sentence
    if not in_english:
        return re.sub(r"[.。।]?$", lambda stop: f" ({publisher}){stop[0]}", sentence, count=1)
    if _must_open(sentence):
        return _worded(("{outlet} reports: {}",), sentence, publisher, turn)
    return _worded(_AFTER, sentence[:-1], publisher, turn)


def seconded(publishers: Sequence[str], turn: int) -> str:
    form, has = _SECONDED[turn % len(_SECONDED)], "have" if publishers[1:] else "has"
    return opening(form.format(outlet=outlet_names(publishers), has=has))


def outlet_names(publishers: Sequence[str]) -> str:
    *most, last = map(outlet_name, publishers)
    return f"{', '.join(most)} and {last}" if most else last


def opening(sentence: str) -> str:
    """Only the article takes a capital: arXiv keeps its own spelling."""
    return re.sub(r"^the ", "The ", sentence)


def curled(text: str) -> str:
    """One style of quotation mark, whichever the outlets use."""
    text = re.sub(r'"([^"]*)"', r"“\1”", text)
    return re.sub(r"(?<![^\s(“])'", "‘", text).replace("'", "’")


def _must_open(sentence: str) -> bool:
    """`…, police said, CNA reports` stutters."""
    return bool(_NO_STOP_TO_DROP.search(sentence) or _OWN_SOURCE.search(sentence[-70:]))


def _worded(forms: Sequence[str], text: str, publisher: str, turn: int) -> str:
    fresh = [form for form in forms if "ccording to" not in form or "ccording to" not in text]
    return opening(fresh[turn % len(fresh)].format(text, outlet=outlet_name(publisher)))


def _mid_sentence(sentence: str, evidence: str) -> str | None:
    """As it reads after `that`, or None if nothing shows whether its first word is a name."""
    first, second, *_ = (*words(sentence), "", "")
    bare = re.sub(r"['’]s$", "", first)
    if not sentence.startswith(first) or sentence.startswith("According"):
        return None
    lowered = sentence[0].lower() + sentence[1:]
    if first.lower() in COMMON and first.istitle() and first not in ("May", "New", "Will"):
        return lowered
    ordinary = second.islower() and f" {bare.lower()} " in evidence
    if not bare[1:].islower():
        return sentence
    if ordinary:
        # After "that", a singular noun wants the article that a standfirst leaves out.
        return lowered if first.endswith("s") or second.endswith("s") else None
    # "Health officials" is no name merely because "Department of Health" is.
    after = (
        f" {re.escape(second)}"
        if second.istitle()
        else rf"(?!(?: and)? [A-Z]| {re.escape(second)})"
    )
    named = re.search(rf"\b(?!of )[a-z]+,? {re.escape(bare)}\b{after}", evidence)
    return sentence if named else None
