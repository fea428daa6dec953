"""Tells an outlet's reporting from the furniture around it."""

import re

from shared.text.planted import gives_orders
from shared.text.prose import COMMON, sentences, visible, word_count

SENTENCE_WORDS = range(7, 61)
HEADLINE_WORDS = range(4, 26)
LONGEST_LEDE = 38
LONGEST_STANDFIRST = 240
QUOTATION = re.compile(r'“[^“”"]+”|"[^“”"]+"')

_MORE = re.compile(r"(?:Continue reading|Read more)\W*$", re.IGNORECASE)
_CREDIT = re.compile(
    r"\((?:Source|Translation)[^)]{0,80}\)|\bThe post .{0,300} appeared first.*"
    r"|^.{0,300}\| (?:Image|Photo)[^.]{0,60}?(?= (?:The|An?|After) )"
)
_PREAMBLE = re.compile(
    r"^(?:.{0,60}\b(?:shares|quotes|writes)\b[^:.]{0,60}:|From (?:the|a|an) [\w ]{3,20}:"
    r"|[A-ZÀ-Þ][A-ZÀ-Þ .,/'-]{2,30}(?:, [\w. ]{2,30})? ?(?:\(\w+\) ?)?(?:[:—–]|-+ )"
    r"|(?:[A-Z][\w.]+ ?){1,3}, (?:[A-Z][\w.]+ ?){1,3}[—–] (?=[A-Z])"
    r"|\w+\.? \d+ ?(?:\(\w+\) ?-|:)|\(\w+\) ?[—–-]|(?:Exclusive|Updated?|Breaking):)\s*"
)
_CHATTER = re.compile(
    r"\b(?:I(?=[ ’'])|[Ww]e|[Oo]urs?|us|[Mm]y|me|[Yy]ou|[Yy]ours?|[Yy]ourself|[Ll]et['’]s)\b"
    r"|(?i:\b(?:surprise (?:to )?(?:nobody|no one)|(?:no|as a) surprise|unsurprisingly|says a lot"
    r"|it (?:\S+ )?(?:feels?|felt|seem(?:s|ed)?) like|let alone|to be fair|frankly|kinda)\b)"
)
_PITCH = re.compile(
    r"^(?:read|watch|listen|see|follow|get|join|learn|find out|check out|discover|meet|imagine"
    r"|sign up|subscribe|click|welcome|plus|by \w+ \w+[,.]|photo|image"
    r"|rolling coverage|the following|download|key facts|all the ways"
    r"|everything|a look at|the latest (?:on|news)|how|why)\b"
    r"|\b(?:newsletter|podcast|here(?:['’]s| is| are)|live updates?|latest updates|getty"
    r"|what to know|all rights reserved|this (?:story|article|post|blog|video|episode)"
    r"|has (?:more|the (?:latest|details|story))|joins? .{0,60}(?:to \w+|with|for more)"
    r"|(?:speaks|spoke|talks|sits down) (?:with|to)|discuss(?:es)|explains|breaks? down"
    r"|of course|hopefully|not hard to see|reports (?:on|from|for)|takes a (?:closer )?look)\b"
    r"|\b(?:reports|has details)\.$|\b(?:reports?|reporting|writes|adds):"
    # A caption: someone, their title, a place or a day, and no verb.
    r"|^(?:\S+ ){1,3}\S+, [^,]+, (?:on|in|at|during) [^,]{0,40}\.$",
    re.IGNORECASE,
)
_DEBRIS = re.compile(
    r"https?:|www\.|[<>{}|©•*#\[\]\\…_=]| \.[A-Z]|\.\.\.|&#?\w+;|\$[^\d ]|\(\)"
    # Somebody else's words, relayed under their name.
    r"|^(?:[A-Z][\w.]+ ){0,2}[A-Z][\w.]+: "
    # UTF-8 that was read as Latin-1, and characters that were lost on the way.
    r"|â€|[ÂÃâ][\x80-\xbf]|[\ufffd\x80-\x9f]"
)
_WHOLE = re.compile(r"""["“‘']?(?:[^\W_a-z]|[a-z]+[A-Z]).*[.。।]["”’'」]?""")
_NOT_NEWS = re.compile(
    r"(?:^|: )(?:how|why|what|who|when|where|which|inside|opinion|analysis|the best)\b"
    r"|\blive\b[: ]*[:–]",
    re.IGNORECASE,
)
_SEAM = re.compile(r"(\S*[\w’'%]) (?=[A-Z])")
_BARE_PLURALS = "People|Scientists|Researchers|Ministers"
_OPENER = re.compile(
    r"The|An?|In|On|At|As|After|When|More|It(?:’s)?|There|For|From|About|One|Two|Three"
    rf"|{_BARE_PLURALS}"
)
_HEADLINESE = re.compile(r"(?:[A-Z]\S* ){1,3}to [a-z]")
_PROSE = re.compile(r"\b(?:the|an?|has|have|is|are|was|were|will|\w{3,}ed)\b")
_PAST = re.compile(r"(?:[A-Z][\w’']+ ){1,3}(?:has|have|\w{3,}ed) (?:\S+ ){9}")
_NAMES_A_TITLE = re.compile(r"told|tells|newspaper|outlet|magazine|film|show|series|book|game")
_CLAUSE = re.compile(
    r"(?:[A-Z][\w’']+ ){1,3}(?:[a-z]+ ){0,3}"
    r"(?:has|have|(?<=[a-z]s )(?:will|are|were)) (?:\S+ ){6}"
)
_INTRODUCES = re.compile(
    r"says?|said|claims|reports|fears|warns|denies|president|minister|secretary|chief|leader|\w+(?:ed|ing|er|or)"
)


def tidied(text: str) -> list[str]:
    """Every sentence in order, without datelines and credits. Not all are reporting."""
    text = re.sub(r"[^\S\n]+", " ", visible(text))
    text = re.sub(r" (?=[,.;)](?: |$))|(?<=[(“]) | (?=”|['’]s\b)", "", _CREDIT.sub("", text))
    found = [_PREAMBLE.sub("", sentence) for sentence in sentences(_MORE.sub("", text))]
    if not found:
        return []
    if "\n" not in text:
        found[0] = _without_standfirst(found[0], text)
    # A lone short sentence with no stop is a standfirst. After others, it has been cut off.
    last_word = text.split()[-1]
    lone = len(found) == 1 and len(text) < LONGEST_STANDFIRST
    if lone and last_word[-1].isalnum() and last_word not in COMMON:
        found[0] += "."
    return found


def is_reporting(sentence: str) -> bool:
    """A whole statement, and not a question, a pitch or the writer talking to the reader."""
    if word_count(sentence) not in SENTENCE_WORDS or not _WHOLE.fullmatch(sentence):
        return False
    unquoted = QUOTATION.sub("", sentence)
    return not (
        word_count(unquoted) < 3
        or re.search('["“”?!]', unquoted)
        or sentence.count("(") != sentence.count(")")
        or _CHATTER.search(unquoted)
        or _PITCH.search(unquoted)
        or _DEBRIS.search(sentence)
        or gives_orders(sentence)
        # Two sentences run together, or a word lost from one.
        or re.search(r"[a-z] (?:The|An?) [a-z]|\b(?:for|of|the) (?:includes|is|was|has) ", unquoted)
    )


def headline(title: str, publisher: str = "") -> str:
    """Fit to stand inside quotation marks: no outlet's name at the end, and no marks of its own."""
    signed = rf"\s+[-–—|]\s+(?:{re.escape(publisher)}|\S+\.\w{{2,3}})$|\s+\|.*"
    bare = " ".join(visible(title).split())
    bare = re.sub(rf"{signed}|(?<!\.\w)\.$", "", bare, flags=re.IGNORECASE)
    return inner_quotes(bare)


def inner_quotes(text: str) -> str:
    """With single, curled marks, as words inside a quotation have them."""
    return re.sub("['\"”]", "’", re.sub(r"""“|(?<![^\s(])['"](?=\S)""", "‘", text))


def states_news(title: str) -> bool:
    return word_count(title) in HEADLINE_WORDS and not (
        re.search("[?!]", title)
        or _NOT_NEWS.search(title)
        or _CHATTER.search(title)
        or _PITCH.search(title)
        or _DEBRIS.search(title)
        or gives_orders(title)
    )


def _without_standfirst(sentence: str, text: str) -> str:
    """Some feeds run an unpunctuated standfirst into the first sentence, leaving only a capital.

    Where that is likely and the seam is in doubt, nothing is kept: a wrong cut misreports.
    """
    seams = [
        seam
        for seam in _SEAM.finditer(sentence, endpos=LONGEST_STANDFIRST)
        if sentence.count(" ", 0, seam.end()) >= 7 and seam[1].casefold() not in COMMON
    ]
    if sure := [seam for seam in seams if _opens_a_sentence(seam, text)]:
        return sentence[sure[-1].end() :]
    if seams and _HEADLINESE.match(sentence) and len(sentence.split()) not in HEADLINE_WORDS:
        return ""
    odd = [seam for seam in seams if seam[1].islower() and not _INTRODUCES.fullmatch(seam[1])]
    headlinese = odd and not _PROSE.search(sentence, 0, odd[0].end())
    stacked = headlinese and (len(odd) > 1 or _PAST.match(sentence, odd[0].end()))
    suspect = stacked or (seams and len(sentence.split()) > LONGEST_LEDE)
    # Standfirsts are written without articles.
    first = sentence.split()[0]
    if not suspect or (_OPENER.fullmatch(first) and not re.fullmatch(_BARE_PLURALS, first)):
        return sentence
    clauses = [
        seam
        for seam in odd
        if _CLAUSE.match(sentence, seam.end()) and "," not in sentence[: seam.end()][-30:]
    ]
    return sentence[clauses[0].end() :] if len(clauses) == 1 else ""


def _opens_a_sentence(seam: re.Match[str], text: str) -> bool:
    """The capital is on a word that is no name: a common one, or one seen in lower case."""
    first, *rest = seam.string[seam.end() :].split()
    if len(rest) < 10:
        return False
    if re.search(r"‘[^‘’]+[^\Ws]’$", seam.string[: seam.end(1)]) and rest[0].islower():
        return True
    if first == "The" and not rest[0].islower():
        return not _NAMES_A_TITLE.fullmatch(seam[1])
    if _OPENER.fullmatch(first):
        # "Air Force One" and "influenza A H3N2" run on.
        return (seam[1].islower() or first not in ("One", "Two", "A")) and not rest[0].isupper()
    ordinary = first.istitle() and f" {first.lower()} " in text
    return ordinary and seam[1].islower() and rest[0].islower()
