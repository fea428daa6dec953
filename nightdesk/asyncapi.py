"""The AsyncAPI document, which FastStream generates from the services' own subscribers."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from faststream.nats import NatsBroker
from faststream.specification import AsyncAPI

from shared.entry import LOG_SUBJECTS, Entry
from shared.service import Service
from shared.wakeups import answer, subscribe


def document(services: Iterable[Service]) -> dict[str, Any]:
    # It never connects. The wire's own address would put its password in the document.
    broker = NatsBroker("nats://nats:4222", description="Stands for NIGHTDESK_NATS_URL.")
    broker.publisher(
        LOG_SUBJECTS,
        schema=Entry,
        title="log",
        description="One decision, appended on condition of its subject's last sequence.",
    )
    for service in services:
        subscribe(broker, service, lambda _subject: None)
        for subject, responder in service.responders().items():
            answer(broker, service.name, subject, responder)
    about = "The log, who it wakes, and the requests that services answer."
    factory = AsyncAPI(broker, title="Nightdesk", version=version("nightdesk"), description=about)
    return dict(factory.to_specification().to_jsonable())
