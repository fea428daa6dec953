"""The house brief: the outlets' own reporting, attributed."""

from services.writer.commission import Commission, Draft, Refusal
from shared.events.editor import HOUSE
from shared.events.writer import Passage, Sentence
from shared.evidence import FEWEST_WORDS, usable_sentences
from shared.prose import stems


def house_brief(job: Commission) -> Draft | Refusal:
    said: set[str] = set()
    passages: list[Passage] = []
    for report in sorted(job.candidate.reports, key=lambda r: r.url != job.selection.url):
        for sentence in usable_sentences(report.summary)[:2]:
            own = set(stems(sentence))
            if len(own - said) > len(own) / 2 and len(passages) < 3:
                said |= own
                passages.append(Passage(url=report.url, publisher=report.publisher, text=sentence))
    copy = tuple(
        Sentence(text=f"{p.text.rstrip('.')}, {p.publisher} reports.", kind="fact", passages=(n,))
        for n, p in enumerate(passages)
    )
    draft = Draft(sentences=copy, passages=tuple(passages), author=HOUSE)
    if len(draft.text.split()) < FEWEST_WORDS:
        return Refusal("Too little has been reported to write a brief without padding.")
    return draft
