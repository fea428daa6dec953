"""What about this story, in particular, made it worth a slot."""

import re
from collections.abc import Iterator, Sequence

from services.writer.check.spelling import is_ordinary, is_proper
from services.writer.commission import Commission, Draft
from services.writer.playbooks import kind_of
from shared.text.figures import Figure, figures
from shared.text.gist import terms
from shared.text.units import is_measure

_STAKES = {
    "security_incident": (
        "those exposed by a flaw or an attack are best served by hearing early",
        "a security failure seldom stays with whoever suffered it first",
    ),
    "policy_or_law": (
        "what governments and courts do reaches people who had no part in it",
        "rules and disputes set the terms for everyone else in the field",
    ),
    "business_deal": (
        "where the money goes says more than any statement of intent",
        "a deal shows what its parties really expect",
    ),
    "product_release": (
        "it is a specific undertaking that can later be held against the result",
        "what is being built shows where the field is going",
    ),
    "research": (
        "a finding can be tested, which is more than can be said of a forecast",
        "new evidence is worth more to readers than new opinion",
    ),
}
_ON_RECORD = re.compile(
    r"\b(?:said|says|confirmed|announced) in an? (?:statement|filing|advisory|press release)\b"
    r"|\b(?:court filings?|official (?:data|figures))\b"
)


def patch(job: Commission) -> str:
    """The beat, where the headlines plainly name it. The screen's best guess is often wrong."""
    headlines = terms(" ".join(report.title for report in job.candidate.reports))
    beat, domain = job.candidate.beat, terms(job.persona.domain)
    parts = (terms(part) for part in beat.split(" and "))
    plain = any(part - domain and part <= headlines | domain for part in parts)
    prose = " ".join(report.summary for report in job.candidate.reports)
    return mid_sentence(beat if plain else job.persona.domain, prose)


def grounds(job: Commission, draft: Draft) -> Iterator[str]:
    """Clauses for the editor's note, the most particular first."""
    facts = [passage.text for passage in draft.passages]
    figure = _figure(facts, job)
    if job.selection.follows:
        yield "the story has moved since I last filed on it"
    if job.report(job.selection.url).kind == "paper":
        yield "it is new research that states its result, though still a preprint"
    if standard := _standard(job, bool(figure)):
        yield f"my charter asks for {standard}"
    elif stakes := _STAKES.get(kind_of(job, plainly=True)):
        yield stakes[len(job.filed) % len(stakes)]
    if figure:
        # A sum explains itself. A share means nothing away from its sentence.
        is_sum = figure.text.startswith(("$", "£", "€"))
        yield f"it has a sum attached ({figure.text})" if is_sum else "it comes with hard figures"
    if _ON_RECORD.search(" ".join(facts)):
        yield "it rests on the record and not on rumour"


def mid_sentence(phrase: str, prose: str) -> str:
    """Only a name keeps its capital: by its shape, the dictionary or how `prose` writes it."""
    first, *rest = phrase.split() or [""]
    is_name = (
        not first[1:].islower()
        or not all(word.islower() for word in rest)
        or (is_proper(first) and not is_ordinary(first))
        or (
            re.search(rf"[a-z],? {re.escape(first)}\b(?! [A-Z])", prose)
            and first.lower() not in prose
        )
    )
    return (
        phrase
        if is_name or first.endswith(("ian", "ican", "pean", "ese", "ish"))
        else phrase.lower()
    )


def _figure(facts: Sequence[str], job: Commission) -> Figure | None:
    """One that a headline has, or else the lead: further down, it is mostly background."""
    titles = " ".join(report.title for report in job.candidate.reports)
    headlined = {figure.value for figure in figures(titles)}
    central = (figure for fact in facts for figure in _hard(fact) if figure.value in headlined)
    return next(central, None) or next(_hard("".join(facts[:1])), None)


def _hard(text: str) -> Iterator[Figure]:
    """Sums and shares. A bare number may as well be a year, or part of a name."""
    return (figure for figure in figures(text) if figure.unit and not is_measure(figure.unit))


def _standard(job: Commission, has_figure: bool) -> str:
    """A line of the charter whose subject is in the headline: `An outbreak with figures`."""
    headline = terms(job.selection.title) - terms(job.persona.domain)
    for line in job.charter.standards.publish if job.charter else ():
        subject, *asks = re.split(r" (with|that) ", line.rstrip("."), maxsplit=1)
        nouns = terms(" ".join(kind.split()[-1] for kind in subject.split(" or ") if kind.strip()))
        met = not asks or (has_figure and re.search(r"figures|\bsum\b", asks[-1]))
        if re.match(r"An? ", line) and nouns & headline and met:
            return f"“{line[0].lower()}{line[1:].rstrip('.')}”"
    return ""
