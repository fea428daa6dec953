"""Makes a model's sentences into a draft: tied, credited, and cut to fit. It adds no claim."""

import re
from collections.abc import Sequence

from services.writer.attribution import credited
from services.writer.commission import Commission, Draft
from services.writer.tying import happenings, ties
from services.writer.verbatim import copied
from shared.digest import MOST_FROM_ONE_OUTLET
from shared.events.writer import Passage, Sentence
from shared.gist import terms
from shared.prose import sentences, word_count

REPEATS = 0.8
RETELLS = 0.65
"""A view with this share of its terms in the passages is held to them as a fact."""
_STOPPED = re.compile(r"""[.!?。！？।؟\u0e00-\u0eff]["”’')」]*$""")


def marked(text: str, kind: str, passages: Sequence[Passage], job: Commission) -> list[Sentence]:
    """A view that restates a passage is a fact, whatever the model called it."""
    found = []
    for sentence in sentences(" ".join(text.split())):
        sentence += "" if _STOPPED.search(sentence) else "."
        tied = ties(sentence, passages)
        if kind == "callback":
            found.append(Sentence(text=sentence, kind="callback", recalls=job.selection.follows))
        elif kind == "fact" and not tied and not job.in_english:
            # A translation shares few words with its source, so it answers to all that was shown.
            found.append(Sentence(text=sentence, kind="fact", passages=(*range(len(passages)),)))
        elif kind == "fact" or _restates(sentence, [passages[n] for n in tied]):
            found.append(Sentence(text=sentence, kind="fact", passages=tied))
        else:
            found.append(Sentence(text=sentence, kind="opinion"))
    return found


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
    """Keeps the passages that are cited, and names each outlet where its reporting starts."""
    cited = sorted({n for sentence in copy for n in sentence.passages})
    written, last = [], ""
    for place, sentence in enumerate(copy):
        text = sentence.text
        if sentence.passages and (outlet := passages[sentence.passages[0]].publisher) != last:
            text, last = credited(text, outlet, len(job.filed) + place, job.in_english), outlet
        tied = tuple(sorted(map(cited.index, sentence.passages)))
        written.append(sentence.model_copy(update={"text": text, "passages": tied}))
    return Draft(sentences=tuple(written), passages=tuple(passages[n] for n in cited), author="")


def _restates(sentence: str, tied: Sequence[Passage]) -> bool:
    own = terms(sentence)
    return bool(tied) and len(own & terms(" ".join(p.text for p in tied))) >= RETELLS * len(own)
