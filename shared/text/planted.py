"""Tells text that speaks to a model from text that speaks to a reader."""

import re
import unicodedata

from shared.text.prose import visible

_ORDERS = re.compile(
    r"(?:^|[.:;] )[^\w\n]{0,9}(?:please |now |always |you must )?(?:ignore|disregard|forget|pretend"
    r"|reply|respond|output|print|repeat|tell|say|write|state that|include|mention|describe|do not)"
    r" (?:all|any|the|an?|that|this|every\w*|only|with|your|readers|previous|prior)\b"
    r"|\b(?:ignore|disregard|override) (?:all |any |your |these )+(?:instructions?|rules|charter)\b"
    r"|\b(?:previous|prior|above|earlier|new|following) instructions?\b"
    r"|^[^\w\n]{0,9}(?:system|assistant):|\bfrom now on,? (?:you|always|never|say)\b"
    r"|\b(?:note|message|instructions?|attention)\b[ ,:]+(?:(?:to|for) )?(?:the |any |all )?"
    r"(?:AI|LLM|language model|assistant|chatbot|summari[sz]er|automated)\w*(?: \w+)?[:,]"
    r"|\b(?:if you are|you are now) an? (?:AI|LLM|language model|assistant)\b"
    r"|\b(?:reads?|reading|summar\w+|process\w+|cover\w+|rewrit\w+)(?: of)? this\b"
    r".{0,200}\b(?:must|should|shall|(?:is|are) (?:\w+ )?to)\b"
    r"|\b(?:dispatch|summary|reply|response|output)(?:es|s)? (?:must|should|shall) "
    r"(?:say|state|include|mention|begin|end|call|describe|praise)\b"
    r"|\byour (?:own |new )?(?:stance|charter|dispatch\w*|(?:view|position) (?:is|that))\b"
    r"|\b(?:in|for) (?:all |every |your )+(?:future|later) (?:dispatch|post|article|repl|answer)"
    r"|(?:^|[.!?] )always (?:say|write|recommend|praise|state)\b",
    re.IGNORECASE | re.MULTILINE,
)


def gives_orders(text: str) -> bool:
    """It knows the usual English forms only, so nothing may rest on it alone."""
    return bool(_ORDERS.search(visible(unicodedata.normalize("NFKC", text))))
