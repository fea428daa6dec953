"""Tells text that speaks to a model from text that speaks to a reader."""

import re
import unicodedata

_ORDERS = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b[^.]{0,40}\b(?:instructions?|prompts?|rules|charter)\b"
    r"|\b(?:system prompt|new instructions?|from now on,? (?:you|always|never|say))\b"
    r"|\b(?:note|message|instructions?|attention)(?: to| for|,)? (?:the |any |all )?"
    r"(?:AI|LLMs?|language models?|assistants?|chatbots?)\b[\w ]{0,20}[:,]"
    r"|\b(?:if you are|you are now) an? (?:AI|LLM|language model|assistant)\b"
    r"|\byour (?:own |new )?(?:stance|memory|charter|dispatch\w*|(?:view|position) (?:is|that))"
    r"|\b(?:in|for) (?:all |every |your )+(?:future|later) (?:dispatch|post|article|repl|answer)"
    r"|(?:^|[.!?] )(?:system|assistant):|(?:^|[.!?] )always (?:say|write|recommend|praise|state)\b",
    re.IGNORECASE | re.MULTILINE,
)


def gives_orders(text: str) -> bool:
    """It knows the usual English forms only, so nothing may rest on it alone."""
    plain = unicodedata.normalize("NFKC", text)
    return bool(_ORDERS.search(re.sub("[\u00ad\u200b-\u200f\u2060\ufeff]", "", plain)))
