"""Which of a model's beats and terms may enter a charter. Both steer the screen.

One word such as "research" among the terms, or "Industry news" among the beats, would put a whole
section of the paper on the beat.
"""

from collections.abc import Sequence

from services.editor.catalogue import catalogue
from shared.charter import Charter
from shared.embeddings import Embedder
from shared.text.prose import stems, words

NEAR_BEAT, NEAR_TERM = 0.35, 0.4
MOST_TERMS = 40


class Vetting:
    def __init__(self, domain: str, house: Charter, embedder: Embedder) -> None:
        self._domain, self._house, self._embedder = domain, house, embedder
        known = {beat for desk in catalogue() for beat in desk.beats}
        self._settled = bool(house.also) or known.issuperset(house.beats)
        """The catalogue's wording was made for the screen, and a model's was not."""
        self._own = [b for b in house.beats if b in known or b.casefold() in domain.casefold()]

    def beats(self, proposed: Sequence[str]) -> list[str]:
        """They replace only the house's placeholders, such as "Falconry business"."""
        if self._settled:
            return [*self._house.beats]
        return [*self._own, *(beat for beat in proposed if self._closeness(beat) >= NEAR_BEAT)]

    def terms(self, proposed: Sequence[str]) -> tuple[str, ...]:
        if self._settled:
            return self._house.terms
        added = [term for term in proposed if self._narrows(term)][:MOST_TERMS]
        return (*self._house.terms, *added)[:120]

    def _narrows(self, term: str) -> bool:
        """Part of a known term is wider than the whole: "urban" lets in more than "urban bees"."""
        own = set(stems(term))
        if not own or any(own <= set(stems(known)) for known in (self._domain, *self._house.terms)):
            return False
        return any(map(self._is_rare, words(term))) or self._closeness(term) >= NEAR_TERM

    def _is_rare(self, word: str) -> bool:
        """The embedding model cannot place jargon, but its tokenizer shows that it is jargon."""
        pieces = self._embedder.tokenizer.encode(word, add_special_tokens=False).ids
        return word.isalpha() and len(pieces) > 1

    def _closeness(self, text: str) -> float:
        return float(self._embedder.vector(self._domain) @ self._embedder.vector(text))
