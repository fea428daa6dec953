"""The services by name. Each is imported only when it is hired."""

from collections.abc import Callable
from pkgutil import resolve_name

from shared.newsroom import Newsroom
from shared.runtime.service import Service

STAFF = {
    "discovery": "services.discovery.service:Discovery",
    "editor": "services.editor.service:Editor",
    "writer": "services.writer.service:Writer",
    "memory": "services.memory.service:Memory",
    "delivery": "services.gateway.delivery.service:Delivery",
    "projector": "services.gateway.projector:Projector",
}


def hire(name: str, room: Newsroom) -> Service:
    kind: Callable[[Newsroom], Service] = resolve_name(STAFF[name])
    return kind(room)
