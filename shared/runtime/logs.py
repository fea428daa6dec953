"""Logs go to standard error: text for a person, or one JSON object a line."""

import logging
import sys
from typing import Any, Literal

import structlog
from structlog.typing import EventDict, Processor


def configure(form: Literal["text", "json"], level: int = logging.INFO) -> None:
    """Libraries' warnings take the same form as our own lines."""
    stamped: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso" if form == "json" else "%H:%M:%S"),
        _without_blanks,
    ]
    rendered: list[Processor] = [structlog.processors.format_exc_info]
    if form == "json":
        rendered.append(structlog.processors.JSONRenderer())
    else:
        rendered.append(
            structlog.dev.ConsoleRenderer(
                colors=sys.stderr.isatty(),
                # Quoting keeps control characters in text from the web out of the terminal.
                repr_native_str=True,
                exception_formatter=structlog.dev.plain_traceback,
            )
        )

    def routine(_logger: Any, _method: str, line: EventDict) -> EventDict:
        if line.pop("routine", False) and form == "text":
            raise structlog.DropEvent
        return line

    structlog.configure(
        processors=[routine, *stamped, *rendered],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=lambda *_: structlog.WriteLogger(sys.stderr),
    )
    libraries = logging.StreamHandler()
    libraries.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=stamped,
            processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, *rendered],
        )
    )
    logging.basicConfig(handlers=[libraries], level=max(level, logging.WARNING), force=True)


def _without_blanks(_logger: Any, _method: str, line: EventDict) -> EventDict:
    return {key: value for key, value in line.items() if value is not None}
