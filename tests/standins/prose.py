"""Replies of a model's shape and length, made by rule from the prompt. They show no judgement."""

import json
import re

UNFIT = re.compile(r"\b(best|deals?|tips|how to|review|off|live updates)\b", re.IGNORECASE)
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
    for label, write in (("persona", _charter), ("candidate 1", _desk), ("passage 1", _draft)):
        if label in pieces:
            return json.dumps(write(pieces), ensure_ascii=False)
    return "{}"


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
        rulings.append({"candidate": number, "reason": reason, "verdict": verdict, "score": score})
    return {"rulings": rulings}


def _draft(pieces):
    def sentence(kind, text, *passages):
        return {"kind": kind, "passages": passages, "text": text}

    written = [sentence("opinion", "This is a development worth more than a passing glance.")]
    copied = 0
    for number, passage in _numbered(pieces, "passage").items():
        publisher, _, text = passage.partition(": ")
        if copied + len(text.split()) <= 60:
            copied += len(text.split())
            written.append(sentence("fact", f"{publisher} reports: {text.rstrip('.')}.", number))
    if "earlier dispatch" in pieces:
        written.append(sentence("callback", "It moves on a story that this wire reported."))
    for view in VIEWS:
        if sum(len(each["text"].split()) for each in written) < 135:
            written.append(sentence("opinion", view))
    return {"sentences": written}
