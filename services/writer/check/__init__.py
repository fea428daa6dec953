"""The fact check: whatever a claim states exactly must be in its source."""

from services.writer.check.callbacks import callbacks
from services.writer.check.dates import wrong_dates
from services.writer.check.links import links, without_links
from services.writer.check.names import names
from services.writer.check.numbers import numbers
from services.writer.check.offices import offices
from services.writer.check.quotations import quotations
from services.writer.check.spelling import evened

_OF_PROSE = (numbers, wrong_dates, names, offices, callbacks)


def findings(claim: str, source: str) -> list[str]:
    """What `claim` states and `source` does not, each in words fit for a repair."""
    claim, source = evened(claim), evened(source)
    prose = without_links(claim)
    found = (finding for rule in _OF_PROSE for finding in rule(prose, source))
    return list(dict.fromkeys((*found, *quotations(claim, source), *links(claim, source))))
