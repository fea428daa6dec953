"""Who judges entailment."""

from typing import Literal

from services.writer.check.local import DEFAULT_MODEL
from shared.settings import FromEnvironment


class EntailmentSettings(FromEnvironment):
    entailment: Literal["model", "local", "none"] = "model"
    entailment_model: str = DEFAULT_MODEL
    """For `local`: a name on the Hugging Face hub, or a folder."""
