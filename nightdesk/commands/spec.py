"""`nightdesk spec`."""

import json
from typing import Literal

from nightdesk import asyncapi
from services.gateway.spec import openapi


def spec(kind: Literal["openapi", "asyncapi"], /) -> None:
    """Print the OpenAPI or the AsyncAPI document.

    Args:
        kind: openapi for the JSON routes; asyncapi for the subjects on NATS.
    """
    print(json.dumps(openapi.document() if kind == "openapi" else asyncapi.document(), indent=2))
