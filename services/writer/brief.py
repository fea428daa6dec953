"""The house brief: the outlets' own reporting, attributed."""

from dataclasses import replace

from services.writer.attribution import attributed, seconded
from services.writer.callbacks import remembering
from services.writer.commission import Commission, Draft, Refusal
from services.writer.proofreading import listed, proofread
from shared.events.editor import HOUSE
from shared.events.writer import Passage, Sentence
from shared.text.evidence import brief_lines

NO_MODEL = "This is a house brief: no model could be had to write it."
TOO_THIN = "This is a house brief: too little has been reported for a full dispatch."
TOO_SHORT = "This is a house brief: the draft fell short of a full dispatch."
REFUSED = "This is a house brief: the latest drafts did not pass the fact check."


def house_brief(job: Commission, why: str = "") -> Draft | Refusal:
    """`why` tells the readers of a correspondent that this is not its work."""
    reports, lead, told = job.new_reports, job.selection.url, job.already_told
    # A page may open on an anecdote, where its feed's summary gives the news.
    briefs = [brief_lines(reports, lead, pages, told) for pages in (job.articles, {})]
    if not (lines := min(filter(None, briefs), key=lambda brief: brief[0].is_headline, default=[])):
        return Refusal("Too little has been reported to write a brief without padding.")
    prose = (*(report.summary for report in job.candidate.reports), *job.articles.values())
    evidence, turn = " ".join(prose), len(job.filed)
    copy = [
        Sentence(text=attributed(line, lines[:n], turn + n, evidence), kind="fact", passages=(n,))
        for n, line in enumerate(lines)
        if not line.seconds
    ]
    if others := {n: line.report.publisher for n, line in enumerate(lines) if line.seconds}:
        text = seconded([*others.values()], turn)
        copy.append(Sentence(text=text, kind="fact", passages=(*others,)))
    passages = tuple(
        Passage(url=line.report.url, publisher=line.report.publisher, text=line.passage)
        for line in lines
    )
    draft = remembering(Draft(sentences=tuple(copy), passages=passages, author=HOUSE), job)
    if why:
        draft = replace(draft, sentences=(*draft.sentences, Sentence(text=why, kind="opinion")))
    faults = proofread(draft, job)
    return Refusal("The brief failed the fact check.", listed(faults)) if faults else draft
