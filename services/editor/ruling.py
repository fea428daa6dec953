"""What a judge, the house editor or a model, says of one candidate."""

from typing import Literal

from pydantic import Field

from shared.frozen import Frozen


class Ruling(Frozen):
    story: str
    verdict: Literal["publish", "hold", "spike"]
    score: int = Field(ge=0, le=100)
    reason: str
