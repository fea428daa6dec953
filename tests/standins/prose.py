"""Replies of a model's shape and length, made by rule from the prompt. They show no judgement."""

import itertools
import json
import re
import zlib

UNFIT = re.compile(r"\b(best|deals?|tips|how to|review|off|live updates)\b", re.IGNORECASE)
OPENERS = [
    "There is less than it seems in",
    "Readers should think twice about",
    "Some doubt is owed to",
    "Nobody on this beat should ignore",
    "It is too early to cheer",
    "A good deal rides on",
    "Patience is the best answer to",
    "Hard questions follow from",
    "Few will be indifferent to",
    "Scepticism is the fair response to",
]
VIEWS = [
    "What matters now is whether the people responsible follow through once attention moves on.",
    "Announcements are cheap, and readers should judge this one by what can be checked later.",
    "The detail deserves more weight than the framing, which usually serves whoever supplied it.",
    "Those who work on this beat have good reason to watch the next step closely.",
    "It would be a mistake to treat the matter as settled on so early an account.",
    "Independent scrutiny would do more for confidence than any further statement could.",
    "The cost of being wrong falls mostly on people who had no say in the decision.",
    "Caution is the sensible reading until the consequences can be seen in practice.",
    "Rivals will draw their own lessons, and they may not be the intended ones.",
]


def reply_to(prompt):
    pieces = dict(re.findall(r'<data label="(.*?)">\n(.*?)\n</data>', prompt, re.DOTALL))
    kinds = {"persona": _charter, "candidate 1": _desk, "claim 1": _check, "view 1": _check}
    kinds |= {"report 1": _draft, "item 1": _repair}
    write = next((write for label, write in kinds.items() if label in pieces), lambda _: {})
    return json.dumps(write(pieces), ensure_ascii=False)


def spoiling(every):
    """Like `reply_to`, but every so many drafts open on a figure that no report has."""
    drafts = itertools.count(1)

    def reply(prompt):
        written = json.loads(reply_to(prompt))
        if "facts" in written and next(drafts) % every == 0:
            written["facts"][0] = f"{written['facts'][0].rstrip('.')}, at a cost of $987,654."
        return json.dumps(written, ensure_ascii=False)

    return reply


def _numbered(pieces, kind):
    return {int(k.split()[1]): text for k, text in pieces.items() if k.startswith(f"{kind} ")}


def _charter(pieces):
    domain = pieces["persona"].partition("Domain: ")[2]
    angles = ("research", "companies", "regulation", "funding", "failures", "launches")
    return {
        "voice": f"Dry and exact. Follows the money and the evidence in {domain}.",
        "language": "English",
        "beats": [f"{domain} {angle}" for angle in angles[:5]],
        "positions": [
            f"Claims in {domain} deserve doubt until someone independent repeats them.",
            f"Regulation of {domain} arrives too late to shape it.",
            f"The dull infrastructure of {domain} matters more than its launches.",
        ],
        "publish": ["Something has happened.", "A named source stands behind it."],
        "spike": ["Listicles and deals.", "Opinion with no new fact."],
        "novelty": 70,
        "substance": 80,
        "relevance": 85,
        "hype_resistance": 90,
        "queries": [f"{domain} {angle}" for angle in angles],
        "terms": domain.split(),
    }


def _desk(pieces):
    rulings = []
    for number, text in _numbered(pieces, "candidate").items():
        title, outlets = text.splitlines()[0], int(re.search(r"outlets: (\d+)", text)[1])
        if UNFIT.search(title) or title in pieces.get("already filed", ""):
            verdict, score, why = "spike", 15, "reports nothing new"
        else:
            verdict, score = "publish", min(62 + 6 * outlets - number, 98)
            why = "is a concrete development that readers on this beat need today"
        reason = f"The report beginning “{' '.join(title.split()[:6])}” {why}."
        rulings.append(
            {"label": f"candidate {number}", "reason": reason, "verdict": verdict, "score": score}
        )
    return {"answers": rulings}


def _check(pieces):
    labels = [label for label in pieces if label.startswith(("claim ", "view "))]
    return {"answers": [{"label": label, "supported": True} for label in labels]}


def _reworded(line):
    """No eight words in a row stay as they were, and no name, figure or quotation is split."""
    written, run, quoting = [], 0, False
    for word, following in zip(said := line.split(), [*said[1:], ""], strict=True):
        written.append(word)
        quoting ^= len(re.findall('["“”]', word)) % 2 == 1
        run += 1
        if run >= 5 and not quoting and word.isalpha() and word.islower() and following.islower():
            written.append("then")
            run = 0
    return " ".join(written)


def _subject(line):
    return " ".join(re.sub('["“”]', "", line).split()[:7]).rstrip(".,;:")


def _judgement(pieces, line, skip=0):
    used = pieces.get("openings not to use again", "")
    openers = [each for each in OPENERS if " ".join(each.lower().split()[:4]) not in used]
    opener = openers[(zlib.crc32(line.encode()) + skip) % len(openers)]
    return f"{opener} the news that begins with {_subject(line)}."


def _draft(pieces):
    lines = [line for text in _numbered(pieces, "report").values() for line in text.splitlines()]
    turn = zlib.crc32(lines[0].encode())
    judgement = _judgement(pieces, lines[0])
    facts = []
    for line in lines[:6]:
        if len(" ".join(facts).split()) < 100:
            facts.append(_reworded(line))
    views = VIEWS[turn % len(VIEWS) :] + VIEWS[: turn % len(VIEWS)]
    watch = f"Whether {_subject(lines[0])} is the whole story remains an open question."
    reply = {"judgement": judgement, "facts": facts, "meaning": " ".join(views[:3]), "watch": watch}
    if "earlier dispatch" in pieces:
        reply["since"] = "This moves on a story that this wire reported."
    if "stance 1" in pieces:
        reply["stance"] = {"move": "reaffirm", "earlier": 1, "view": judgement}
    return reply


def _repair(pieces):
    def mended(item):
        asked, _, passage = item.splitlines()[-1].partition(": ")
        if asked.startswith("Give your view"):
            return _judgement(pieces, passage, skip=1)
        return _reworded(passage)

    return {"sentences": [mended(item) for item in _numbered(pieces, "item").values()]}
