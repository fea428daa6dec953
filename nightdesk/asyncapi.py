"""The AsyncAPI document, which FastStream generates from the services' own subscribers."""

from importlib.metadata import version
from pkgutil import resolve_name
from typing import Any

from faststream.nats import NatsBroker
from faststream.specification import AsyncAPI

from nightdesk.staff import STAFF
from shared.entry import LOG_SUBJECTS, Entry
from shared.recall import SUBJECT_PREFIX, Question
from shared.runtime.wakeups import subscribe


def document() -> dict[str, Any]:
    # It never connects. The wire's own address would put its password in the document.
    broker = NatsBroker("nats://nats:4222", description="Stands for NIGHTDESK_NATS_URL.")
    broker.publisher(
        LOG_SUBJECTS,
        schema=Entry,
        title="log",
        description="One decision, appended on condition of its subject's last sequence.",
    )
    broker.publisher(
        f"{SUBJECT_PREFIX}{{agent}}",
        schema=Question,
        title="recall",
        description="A request that any replica of memory answers, for the agent in its subject.",
    )
    for service in STAFF.values():
        subscribe(broker, resolve_name(service), lambda _subject: None)
    about = "The log, who it wakes, and how memory is asked."
    factory = AsyncAPI(broker, title="Nightdesk", version=version("nightdesk"), description=about)
    return dict(factory.to_specification().to_jsonable())
