"""The fact check: whatever a claim states exactly must be in its source."""

from services.writer.check import rules


def findings(claim: str, source: str) -> list[str]:
    """What `claim` states and `source` does not, each in words fit for a repair."""
    found = (finding for rule in rules.ALL for finding in rule(claim, source))
    return list(dict.fromkeys(found))
