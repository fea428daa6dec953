"""What the operator has put on record."""

from pydantic import Field

from shared.entry import Entry
from shared.events import Event
from shared.events.delivery import DeliveryDisabled, DeliveryEnabled
from shared.events.models import ModelsDisabled, ModelsEnabled
from shared.events.operator import LogOpened, Origin
from shared.journal import Fold
from shared.state.subscriptions import Subscriptions


class Operator(Fold):
    origin: Origin | None = None
    models: dict[str, ModelsEnabled] = {}  # noqa: RUF012 (Pydantic copies defaults)
    """By provider."""
    sources: Subscriptions = Field(default_factory=Subscriptions)
    destinations: dict[str, DeliveryEnabled] = {}  # noqa: RUF012

    def on(self, event: Event, entry: Entry) -> None:
        self.sources.on(event)
        match event:
            case LogOpened():
                self.origin = event.origin
            case DeliveryEnabled():
                self.destinations[event.destination] = event
            case DeliveryDisabled():
                self.destinations.pop(event.destination, None)
            case ModelsEnabled():
                self.models[event.provider] = event
            case ModelsDisabled():
                self.models.pop(event.provider, None)
