"""`nightdesk spec`."""

import json
from typing import Literal

from nightdesk import asyncapi
from nightdesk.premises import DataOption, newsroom_at
from nightdesk.staff import STAFF, hire
from services.gateway import openapi


async def spec(kind: Literal["openapi", "asyncapi"], /, *, data: DataOption = None) -> None:
    """Print the OpenAPI or the AsyncAPI document.

    Args:
        kind: openapi for the JSON routes; asyncapi for the subjects on NATS.
    """
    if kind == "openapi":
        document = openapi.document()
    else:
        async with newsroom_at(data) as room:
            document = asyncapi.document(hire(name, room) for name in STAFF)
    print(json.dumps(document, indent=2))
