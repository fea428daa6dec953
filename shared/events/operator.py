"""The operator's records."""

from typing import Literal

from shared.events.base import BaseEvent

Origin = Literal["live", "archive"]


class LogOpened(BaseEvent):
    type: Literal["LogOpened"] = "LogOpened"
    origin: Origin


OperatorEvent = LogOpened
