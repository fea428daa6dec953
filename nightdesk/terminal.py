"""Text from a persona, a headline or another server, made safe to print."""

_JOINERS = "\u200c\u200d"
"""Not printable, and yet part of the spelling of Persian, Hindi and emoji."""


def byline(name: object, agent_id: object) -> str:
    """Agents may share a name. Any command takes this much of an id."""
    return f"{name} ({str(agent_id)[:8]})"


def one_line(text: object) -> str:
    """With no control codes, direction overrides or line breaks."""
    spaced = " ".join(str(text).split())
    return "".join(c if c.isprintable() or c in _JOINERS else "\ufffd" for c in spaced)
