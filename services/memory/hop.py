"""One hop over entities: a question about a firm's chief also finds what the firm did."""

from services.memory.index import Hit, Index, Query

WIDER = 8
FROM_BEST = 3
LIFT = 0.2
HUB_SHARE, HUB_MENTIONS = 0.05, 10
"""A name that is in much of what an agent files links nothing in particular."""


def one_hop(index: Index, query: Query, most: int) -> list[Hit]:
    hits = index.search(query, most * WIDER)
    hub = max(HUB_SHARE * len(index.records), HUB_MENTIONS)
    names = {name for hit in hits[:FROM_BEST] for name in hit.record.entities}
    links = {name for name in names if index.mentions[name] <= hub}
    lifted = (
        hit._replace(score=hit.score + LIFT)
        if rank < FROM_BEST or not links.isdisjoint(hit.record.entities)
        else hit
        for rank, hit in enumerate(hits)
    )
    return sorted(lifted, key=lambda hit: -hit.score)[:most]
