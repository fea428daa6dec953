"""Ties a sentence to the passages that it restates. A model's own numbering cannot be trusted."""

import re
from collections.abc import Iterable, Sequence

from services.writer.check import findings
from shared.events.writer import Passage
from shared.text.gist import terms
from shared.text.prose import words

MOST_TIES = 3
RESTATES = 0.5
"""The share of a fact's terms that its passages must have."""
REWORDS = 1 / 3
"""The same, where a model will judge whether it follows from them."""
_HAPPENED = re.compile(
    r"\b(?:[A-Z][\w’']+|[Hh]e|[Ss]he|[Tt]hey|has|have|had|was|were|also) (?:been |\w+ly )?"
    r"([a-z]{3,}(?<!e)ed|died|sued|agreed|won|lost|sold|bought|paid|fell|rose|quit|stole|told)\b"
)
_STATUS = re.compile(
    r"^(?!.*\b(?i:questions?|whether|what|how|who|why)\b).*\b(?:is|are|remains?) (?:still )?"
    r"(open|undecided|unresolved|unknown|pending|missing)\b"
)
_PRECEDENT = re.compile(
    r"\b(?:first[ -](?:time|ever)|in (?:its |the )?history|unprecedented"
    r"|record[ -](?:high|low|break))"
)
_ACTS = terms(
    "order ban arrest resign resignation sue lawsuit convict conviction acquit verdict "
    "approval cancel cancellation recall acquisition merger bankruptcy layoff death kill admission "
    "apology settlement hack breach fraud bribe investigation"
)
_SUPPOSING = re.compile(
    r"\b(?i:should|would|could|may|might|must|if|whether|unless|until)\b.*|in order"
)
_CLAIMED = re.compile(
    r"\b(?:(?P<by>[A-Z][\w’']+) (?:says|said|claims|claimed|alleges|alleged)|allegedly|reportedly)"
    r" (?P<claim>[^.;]+)"
)
_HEDGE = re.compile(
    r"\b(?:says?|said|saying|told|claim\w*|alleg\w+|reportedly|accus\w+|promis\w+|announc\w+)\b"
)


def ties(text: str, passages: Sequence[Passage], least: float) -> tuple[int, ...]:
    """The fewest passages that account for its terms, or none if they account for too few."""
    own = terms(text) - terms(" ".join(passage.publisher for passage in passages))
    left, tied = own, list[int]()
    while left and len(tied) < MOST_TIES:
        best = max(range(len(passages)), key=lambda n: len(left & terms(passages[n].text)))
        found = left & terms(passages[best].text)
        # One stray word ties nothing, unless it is a figure or a name.
        if len(found) < 2 and not (tied and found & _exact(text)):
            break
        tied.append(best)
        left -= found
    if not tied or len(own - left) < least * len(own):
        return ()
    related = [n for n, passage in enumerate(passages) if len(own & terms(passage.text)) > 1]
    return (*tied, *vouching(text, passages, tied, related))


def vouching(
    text: str, passages: Sequence[Passage], cited: Iterable[int], among: Iterable[int]
) -> list[int]:
    """Further passages that have a name, figure or date which `text` uses and `cited` lack."""
    source, added = "\n".join(passages[n].text for n in cited), []
    lacking = len(findings(text, source))
    for n in among:
        wider = f"{source}\n{passages[n].text}"
        if lacking and (left := len(findings(text, wider))) < lacking:
            source, lacking = wider, left
            added.append(n)
    return added


def happenings(view: str, passages: Sequence[Passage], *, reworded: bool = False) -> list[str]:
    """Words by which a view says or assumes that something happened, and which no passage has.

    If it may be `reworded`, a verb of its own is not enough: "secured a deal" for "signed" one.
    """
    reported, asserted = " ".join(passage.text for passage in passages), _SUPPOSING.sub("", view)
    acts = [word for word in words(asserted) if terms(word) & _ACTS]
    found = (*(() if reworded else _HAPPENED.findall(view)), *_STATUS.findall(view), *acts)
    precedents = [] if _PRECEDENT.search(reported) else _PRECEDENT.findall(asserted)
    return [*(word for word in found if not terms(word) <= terms(reported)), *precedents]


def unhedged(fact: str, passages: Sequence[Passage]) -> str | None:
    """What a passage gives as somebody's claim, and the sentence as plain fact."""
    for claimed in (match for passage in passages for match in _CLAIMED.finditer(passage.text)):
        claim, credit = terms(claimed["claim"]), f"ccording to {claimed['by']}"
        repeated = len(claim & terms(fact)) >= max(0.75 * len(claim), 2)
        if repeated and not _HEDGE.search(fact) and credit not in fact:
            return claimed[0]
    return None


def _exact(text: str) -> frozenset[str]:
    return terms(" ".join(word for word in text.split() if not word.islower() or word[0].isdigit()))
