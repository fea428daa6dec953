"""Makes a model's sentences into a draft: tied, credited, and cut to fit. It adds no claim."""

import re
from collections.abc import Sequence

from services.writer.attribution import credited
from services.writer.briefing import VIEW_CHARACTERS
from services.writer.commission import Commission, Draft
from services.writer.tying import RESTATES, REWORDS, happenings, ties, vouching
from services.writer.verbatim import copied
from shared.events.writer import Passage, Sentence
from shared.text.digest import MOST_FROM_ONE_OUTLET
from shared.text.gist import terms
from shared.text.prose import sentences, stopped, word_count

REPEATS = 0.7
RETELLS = {"opinion": RESTATES, "judgement": 0.85}
"""With this share of its terms in the passages, a view is held to them as a fact. A judgement
must name who did what, so it may have more."""
_BROKEN_OFF = re.compile(r"(?:[,:;(]|\b(?:and|or|but|the|an?|including))\.?$|\b(?:of|to|that|as)$")
_NOT_COPY = re.compile(
    r"^\s*(?:[-*•]|\d\)|(?i:judge?ment|facts?|meaning|watch):)\s+"
    r"|\s*(?:[(\[](?i:reports?) \d[^)\]]{0,20}[)\]]|\[\d\]|【[^】]{0,20}\d[^】]{0,20}】)",
    re.MULTILINE,
)
"""A bullet, the part's name, or a citation of the prompt's own labels."""
_SPACED_FIGURE = re.compile(r"(?<![\w,])\d{1,3}(?:\u202f(?:\d{3}(?!\d)|%))+")
_REFERS_BACK = re.compile(r"\b(?i:this|these|those|also|however)\b|^(?:It|They|He|She|That)\b")


def marked(text: str, kind: str, passages: Sequence[Passage], job: Commission) -> list[Sentence]:
    """A view that restates a passage is a fact, whatever the model called it."""
    found, written = [], sentences(_as_printed(text, job))
    # The schema's limit stops a model in mid-sentence.
    if len(text) in range(VIEW_CHARACTERS - 5, VIEW_CHARACTERS + 1) and stopped(text) != text:
        written = written[:-1]
    # An unescaped quotation mark ends its string early, and the sentence with it.
    for sentence in (stopped(each) for each in written if not _BROKEN_OFF.search(each)):
        tied = ties(sentence, passages, REWORDS if job.model_checks else RESTATES)
        if kind == "callback":
            found.append(Sentence(text=sentence, kind="callback", recalls=job.selection.follows))
        elif kind == "fact" and not tied and not job.in_english:
            # A translation shares few words with its source, so it answers to all that was shown.
            found.append(Sentence(text=sentence, kind="fact", passages=(*range(len(passages)),)))
        elif kind == "fact" or _share(sentence, [passages[n] for n in tied]) >= RETELLS[kind]:
            found.append(Sentence(text=sentence, kind="fact", passages=tied))
        else:
            found.append(Sentence(text=sentence, kind="opinion"))
        kind = "opinion" if kind == "judgement" else kind
    return found


def judgement_first(copy: Sequence[Sentence], job: Commission) -> list[Sentence]:
    """Where the model opened on a fact, a later view that names the subject takes the lead."""
    subject = terms(job.selection.title)
    views = (
        sentence
        for sentence in copy
        if sentence.kind == "opinion" and len(terms(sentence.text) & subject) > 1
        if not _REFERS_BACK.search(sentence.text)
    )
    lead = next(views, None) if copy and copy[0].kind == "fact" else None
    return sorted(copy, key=lambda sentence: sentence is not lead)


def cut(copy: Sequence[Sentence], passages: Sequence[Passage], room: int) -> list[Sentence]:
    """Without repeats, news passed off as a view, too much copying, or what `room` cannot hold."""
    kept: list[Sentence] = []
    for sentence in copy:
        own = terms(sentence.text)
        repeats = any(len(own & terms(other.text)) >= REPEATS * len(own) for other in kept)
        taken = copied(" ".join(s.text for s in (*kept, sentence)), passages)
        # The judgement cannot be spared, so the proofreader sends it back instead.
        unfounded = kept and sentence.kind == "opinion" and happenings(sentence.text, passages)
        if not (repeats or unfounded) and max(taken.values(), default=0) <= MOST_FROM_ONE_OUTLET:
            kept.append(sentence)
    while sum(word_count(sentence.text) for sentence in kept) > room:
        facts = [sentence for sentence in kept if sentence.kind == "fact"]
        kept.remove(facts[-1] if facts[2:] else kept[-1])
    return kept


def assembled(copy: Sequence[Sentence], passages: Sequence[Passage], job: Commission) -> Draft:
    """Keeps the passages that are drawn on, and names each outlet where its reporting starts."""
    needed = {n for sentence in copy for n in sentence.passages}
    for view in (sentence.text for sentence in copy if sentence.kind != "fact"):
        needed.update(vouching(view, passages, needed, range(len(passages))))
    cited = sorted(needed)
    written, last = [], ""
    for place, sentence in enumerate(copy):
        text = sentence.text
        if sentence.passages and (outlet := passages[sentence.passages[0]].publisher) != last:
            text, last = credited(text, outlet, len(job.filed) + place, job.in_english), outlet
        tied = tuple(sorted(map(cited.index, sentence.passages)))
        written.append(sentence.model_copy(update={"text": text, "passages": tied}))
    return Draft(sentences=tuple(written), passages=tuple(passages[n] for n in cited), author="")


def _as_printed(text: str, job: Commission) -> str:
    if job.in_english:  # some models set 10,000 and 5% with a narrow space, as French does
        text = _SPACED_FIGURE.sub(
            lambda n: n[0].replace("\u202f%", "%").replace("\u202f", ","), text
        )
    return " ".join(_NOT_COPY.sub("", text).split())


def _share(sentence: str, tied: Sequence[Passage]) -> float:
    own = terms(sentence)
    return len(own & terms(" ".join(passage.text for passage in tied))) / (len(own) or 1)
