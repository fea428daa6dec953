"""What to record when the operator adds or removes feeds."""

from collections.abc import Sequence

from services.discovery.roster import Roster
from services.discovery.settings import SourceSettings
from shared.errors import NightdeskError
from shared.events.sources import FeedAdded, FeedRemoved
from shared.state.subscriptions import Subscriptions

MOST_FEEDS = 1_500
"""Added to one wire. Their health must fit one message."""
FEEDS_AN_ENTRY = 200


def additions(
    records: Subscriptions, settings: SourceSettings, feeds: Sequence[FeedAdded]
) -> list[FeedAdded]:
    """As many of those not yet read as one entry holds. Too many in all, and none is added."""
    standing = Roster(settings, records).standing
    new = [feed for feed in feeds if _adds(feed, records, feed.url in standing)]
    if len({feed.url for feed in (*records.added(), *new)}) > MOST_FEEDS:
        raise NightdeskError(f"A wire takes {MOST_FEEDS:,} added feeds at most. Remove some first.")
    return new[:FEEDS_AN_ENTRY]


def _adds(feed: FeedAdded, records: Subscriptions, standing: bool) -> bool:
    if known := records.of(feed.agent).get(feed.url) or records.of(None).get(feed.url):
        return feed.private_host and not known.private_host
    return not standing


def removal(
    records: Subscriptions,
    settings: SourceSettings,
    url: str,
    agent: str | None,
    chartered: bool,
    by: str,
) -> list[FeedRemoved]:
    """With no agent named, nobody reads it any more. `chartered` is whether a charter names it."""
    shared = url in Roster(settings, records).standing or (chartered and url not in records.removed)
    owners = [feed.agent for feed in records.added() if feed.url == url and feed.agent]
    if agent and agent not in owners and shared:
        raise NightdeskError(f"{url} is read for all agents. To remove it, leave out --agent.")
    whose = [owner for owner in owners if owner == agent] if agent else [*owners, *[None] * shared]
    if not whose:
        raise NightdeskError(f"{url} is not among the feeds that `nightdesk sources list` shows.")
    return [FeedRemoved(url=url, agent=owner, by=by) for owner in whose]
