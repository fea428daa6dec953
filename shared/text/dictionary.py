"""The words of English, each with its plain form."""

from collections.abc import Mapping
from functools import cache

from simplemma.strategies.dictionaries import StreamDictionaryFactory


@cache
def dictionary() -> Mapping[str, str]:
    """Searched in its packed form, which takes a tenth of the memory."""
    return StreamDictionaryFactory().get_dictionary("en")
