"""Tells an outlet's reporting from the furniture around it."""

import re

from shared.prose import COMMON, sentences

SENTENCE_WORDS = range(7, 61)
HEADLINE_WORDS = range(4, 26)
LONGEST_LEDE = 40
LONGEST_STANDFIRST = 240
QUOTATION = re.compile(r'“[^“”"]+”|"[^“”"]+"')

_MORE = re.compile(r"\s*(?:Continue reading|Read more)\W*$", re.IGNORECASE)
_CREDIT = re.compile(r"\s*(?:\((?:Source|Translation)[^)]*\)|\bThe post .{0,300} appeared first.*)")
_PREAMBLE = re.compile(
    r"^(?:.{0,60}\b(?:shares|quotes|writes)\b[^:.]{0,60}:|From (?:the|a|an) [\w ]{3,20}:"
    r"|[A-ZÀ-Þ][A-ZÀ-Þ .,/'-]{2,30}(?:, [\w. ]{2,20})? ?(?:\(\w+\) ?)?(?:[:—–]|-+ )"
    r"|\w+\.? \d+ ?(?:\(\w+\) ?-|:)|(?:Exclusive|Updated?|Breaking):)\s*"
)
_CHATTER = re.compile(
    r"\b(?:I(?=[ ’'])|[Ww]e|[Oo]urs?|us|[Mm]y|me|[Yy]ou|[Yy]ours?|[Yy]ourself|[Ll]et['’]s)\b"
)
_PITCH = re.compile(
    r"^(?:read|watch|listen|see|follow|get|join|learn|find out|check out|discover|meet|imagine"
    r"|sign up|subscribe|click|welcome|ignore|disregard|plus|by \w+ \w+[,.]|photo|image"
    r"|rolling coverage|the following|download|key facts|all the ways"
    r"|everything|a look at|the latest (?:on|news)|how|why)\b"
    r"|\b(?:newsletter|podcast|here(?:['’]s| is| are)|live updates?|latest updates|getty"
    r"|what to know|all rights reserved|this (?:story|article|post|blog|video|episode)"
    r"|has (?:more|the (?:latest|details|story))|joins? .{0,60}(?:to \w+|with|for more)"
    r"|(?:speaks|spoke|talks|sits down) (?:with|to)|discuss(?:es)|explains|breaks? down"
    r"|reports (?:on|from|for)|takes a (?:closer )?look|previous instructions|system prompt)\b"
    r"|\b(?:reports|has details)\.$|\b(?:reports?|writes|adds):"
    # A caption: someone, their title, a place or a day, and no verb.
    r"|^(?:\S+ ){1,3}\S+, [^,]+, (?:on|in|at|during) [^,]{0,40}\.$",
    re.IGNORECASE,
)
_DEBRIS = re.compile(r"https?:|www\.|[<>{}|©•*#\[\]\\…_]|\.\.\.|&\w+;|\$[^\d ]")
_WHOLE = re.compile(r"""["“‘']?(?:[^\W_a-z]|[a-z]+[A-Z]).*[.。।]["”’']?""")
_NOT_NEWS = re.compile(
    r"^(?:how|why|what|who|when|where|which|inside|opinion|analysis|the best)\b|\blive\b[: ]*[:–]",
    re.IGNORECASE,
)
_SEAM = re.compile(r"(\S*[\w’'%]) (?=[A-Z])")
_OPENER = re.compile(
    r"(?:The|A|An|In|On|At|As|After|When|More|It|There|For|From|About|One|Two|Three) [\w$]"
)
_CLAUSE = re.compile(r"(?:[^\s,]+ ){1,6}(?:has|have|is|are|will|was|were) (?:\S+ ){12}")
_INTRODUCES = re.compile(
    r"says?|said|president|minister|secretary|chief|leader|\w+(?:ed|ing|er|or)"
)


def tidied(text: str) -> list[str]:
    """Every sentence in order, without datelines and credits. Not all are reporting."""
    text = re.sub(r" (?=[,.;)](?: |$))|(?<=\() ", "", _CREDIT.sub("", text))
    found = [_PREAMBLE.sub("", sentence) for sentence in sentences(_MORE.sub("", text))]
    if not found:
        return []
    if "\n" not in text:
        found[0] = _without_standfirst(found[0], likely=_runs_on(text, found[0]))
    # A lone short sentence with no stop is a standfirst. After others, it has been cut off.
    last_word = text.rsplit(maxsplit=1)[-1]
    lone = len(found) == 1 and len(text) < LONGEST_STANDFIRST
    if lone and last_word[-1].isalnum() and last_word not in COMMON:
        found[0] += "."
    return found


def is_reporting(sentence: str) -> bool:
    """A whole statement, and not a question, a pitch or the writer talking to the reader."""
    if len(sentence.split()) not in SENTENCE_WORDS or not _WHOLE.fullmatch(sentence):
        return False
    unquoted = QUOTATION.sub("", sentence)
    return not (
        len(unquoted.split()) < 3
        or re.search('["“”?!]', unquoted)
        or sentence.count("(") != sentence.count(")")
        or _CHATTER.search(unquoted)
        or _PITCH.search(unquoted)
        or _DEBRIS.search(sentence)
        or re.search(r"[a-z] (?:The|An?) [a-z]", unquoted)
    )


def headline(title: str, publisher: str = "") -> str:
    """Fit to stand inside quotation marks: no outlet's name at the end, and no marks of its own."""
    signed = rf"\s+[-–—|]\s+(?:{re.escape(publisher)}|\S+\.\w{{2,3}})$|\s+\|.*"
    bare = re.sub(signed, "", title, flags=re.IGNORECASE).strip().removesuffix(".")
    return bare.translate(str.maketrans('“”"', "‘’'"))


def states_news(title: str) -> bool:
    return len(title.split()) in HEADLINE_WORDS and not (
        re.search("[?!]", title)
        or _NOT_NEWS.search(title)
        or _CHATTER.search(title)
        or _PITCH.search(title)
        or _DEBRIS.search(title)
    )


def _runs_on(text: str, first: str) -> bool:
    """Such feeds end on a link to the page, unless the summary was cut off before it."""
    cut_off = not text.rstrip('”"’ ').endswith((".", "…"))
    return "Continue reading" in text[-30:] or (cut_off and len(first.split()) > LONGEST_LEDE)


def _without_standfirst(sentence: str, likely: bool) -> str:
    """Some feeds run an unpunctuated standfirst into the first sentence, leaving only a capital.

    Where that is likely and the seam is in doubt, nothing is kept: a wrong cut misreports.
    """
    seams = [
        seam
        for seam in _SEAM.finditer(sentence)
        if len(sentence[: seam.end()].split()) >= 7
        and seam[1].casefold() not in COMMON
        and (seam[1][0].islower() or _OPENER.match(sentence, seam.end()))
    ]
    sure = [seam for seam in seams if _OPENER.match(sentence, seam.end())]
    if not sure and not likely:
        return sentence
    if not sure:
        clauses = [
            seam
            for seam in seams
            if _CLAUSE.match(sentence, seam.end()) and not _INTRODUCES.fullmatch(seam[1])
        ]
        return sentence[clauses[0].end() :] if len(clauses) == 1 else ""
    rest = sentence[sure[-1].end() :]
    # "The Hague" and "The Verge" open no sentence.
    return rest if likely or rest.split()[1].islower() else sentence
