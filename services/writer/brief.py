"""The house brief: the outlets' own reporting, attributed."""

from dataclasses import replace

from services.writer.attribution import attributed
from services.writer.callbacks import remembering
from services.writer.commission import Commission, Draft, Refusal
from services.writer.proofreading import proofread
from shared.events.editor import HOUSE
from shared.events.writer import Passage, Sentence
from shared.evidence import brief_lines

NO_MODEL = "This is a house brief: no model could be had to write it."


def house_brief(job: Commission, *, for_want_of_a_model: bool = False) -> Draft | Refusal:
    lines = brief_lines(job.new_reports, job.selection.url, job.articles, job.already_told)
    if not lines:
        return Refusal("Too little has been reported to write a brief without padding.")
    evidence = " ".join((*(r.summary for r in job.candidate.reports), *job.articles.values()))
    copy = [
        Sentence(
            text=attributed(line, lines[:n], len(job.filed) + n, evidence),
            kind="fact",
            passages=(n,),
        )
        for n, line in enumerate(lines)
    ]
    passages = tuple(
        Passage(url=line.report.url, publisher=line.report.publisher, text=line.passage)
        for line in lines
    )
    draft = remembering(Draft(sentences=tuple(copy), passages=passages, author=HOUSE), job)
    if for_want_of_a_model:
        said = Sentence(text=NO_MODEL, kind="opinion")
        draft = replace(draft, sentences=(*draft.sentences, said))
    found = proofread(draft, job)
    return Refusal("The brief failed the fact check.", found) if found else draft
