"""Everything that the log can hold. Import an event from the module of whoever records it."""

from typing import Annotated

from pydantic import Field

from shared.events.corrections import CorrectionsEvent
from shared.events.delivery import DeliveryEvent
from shared.events.discovery import DiscoveryEvent
from shared.events.editor import EditorEvent
from shared.events.lifecycle import LifecycleEvent
from shared.events.models import ModelEvent
from shared.events.operator import OperatorEvent
from shared.events.sources import SourcesEvent
from shared.events.stances import StancesEvent
from shared.events.writer import WriterEvent

Event = Annotated[
    LifecycleEvent
    | DiscoveryEvent
    | EditorEvent
    | WriterEvent
    | CorrectionsEvent
    | SourcesEvent
    | StancesEvent
    | ModelEvent
    | DeliveryEvent
    | OperatorEvent,
    Field(discriminator="type"),
]
